// Model-made.
import type { es } from './es.js';

export const it: typeof es = {
  'Birth Certificate': 'Atto di nascita',
  'A certified copy of a birth record, from the centre that made it.':
    'Una copia autenticata di un atto di nascita, rilasciata dall’ufficio che lo ha redatto.',
  'Marriage Certificate': 'Atto di matrimonio',
  'A certified copy of a marriage record, from the centre that made it.':
    'Una copia autenticata di un atto di matrimonio, rilasciata dall’ufficio che lo ha redatto.',
  'Death Certificate': 'Atto di morte',
  'A certified copy of a death record, from the centre that made it.':
    'Una copia autenticata di un atto di morte, rilasciata dall’ufficio che lo ha redatto.',
  'Diploma Certification': 'Autenticazione del diploma',
  'Your diploma, certified by the institution that awarded it. Cameroon legalises documents and issues no apostille. Some evaluators accept only an envelope sealed by the institution.':
    'Il diploma, autenticato dall’istituto che lo ha rilasciato. Il Camerun legalizza i documenti e non rilascia apostille. Alcuni enti accettano solo una busta sigillata dall’istituto.',
  'Whose document is it?': 'Di chi è il documento?',
  Myself: 'Mio',
  'My child': 'Di mio figlio o mia figlia',
  'My parent': 'Di mio padre o mia madre',
  'My spouse': 'Del mio coniuge',
  'My brother or sister': 'Di mio fratello o mia sorella',
  'Someone else': 'Di un’altra persona',
  'Full name': 'Nome completo',
  'As written on the record. A single name is fine.':
    'Come riportato nell’atto. Va bene anche un solo nome.',
  'Date of birth': 'Data di nascita',
  'Place of birth': 'Luogo di nascita',
  'Mother’s name': 'Nome della madre',
  'Father’s name': 'Nome del padre',
  'Leave it empty if the record names no father.': 'Lasciare vuoto se l’atto non indica il padre.',
  'First spouse’s name': 'Nome del primo coniuge',
  'Second spouse’s name': 'Nome del secondo coniuge',
  'Date of marriage': 'Data del matrimonio',
  'Name of the deceased': 'Nome della persona defunta',
  'Date of death': 'Data del decesso',
  'Place of death': 'Luogo del decesso',
  'Civil status centre': 'Ufficio di stato civile',
  'The town hall or centre that made the record.': 'Il comune o l’ufficio che ha redatto l’atto.',
  'Act number': 'Numero dell’atto',
  'If you know it, such as 123/1987.': 'Se noto, ad esempio 123/1987.',
  'Phone of a relative who can help': 'Telefono di un parente che può aiutare',
  'Anything else that could help find the record': 'Altri dettagli utili per trovare l’atto',
  'Holder’s name': 'Nome del titolare',
  Diploma: 'Diploma',
  'BTS or HND': 'BTS o HND',
  'Bachelor’s degree': 'Laurea triennale',
  'Master’s degree': 'Laurea magistrale',
  Doctorate: 'Dottorato',
  Other: 'Altro',
  Institution: 'Istituto',
  'Year awarded': 'Anno di conseguimento',
  'Candidate number': 'Numero di candidato o di matricola',
  'I need an envelope sealed by the institution': 'Mi serve una busta sigillata dall’istituto',
  'Email of the evaluator who asks for it': 'E-mail dell’ente che lo richiede',
  'Your identity document': 'Documento d’identità',
  'Your passport, or the front and back of your identity card.':
    'Il passaporto, oppure fronte e retro della carta d’identità.',
  'An old copy of the record': 'Una vecchia copia dell’atto',
  'Even a poor photo speeds up the search.':
    'Anche una foto di scarsa qualità velocizza la ricerca.',
  'A scan of the diploma': 'Una scansione del diploma',
  'Both sides, if the back has writing on it.': 'Entrambi i lati, se il retro contiene del testo.',
  'Certificate That No Stub Exists': 'Certificato di inesistenza della matrice',
  'The town hall certifies that its register holds no stub of a record. A court asks for this before it has the record made again.':
    'Il comune certifica che il suo registro non contiene la matrice di un atto. Il tribunale lo richiede prima di far ricostituire l’atto.',
  'Which record is missing?': 'Quale atto manca?',
  Birth: 'Nascita',
  Marriage: 'Matrimonio',
  Death: 'Morte',
  'Criminal Record': 'Certificato del casellario giudiziale',
  'Bulletin no. 3 of the criminal record, from the court of the place of birth.':
    'Il bollettino n. 3 del casellario giudiziale, rilasciato dal tribunale del luogo di nascita.',
  'Certificate of Nationality': 'Certificato di cittadinanza',
  'Proof of Cameroonian nationality, from the court of first instance.':
    'La prova della cittadinanza camerunese, rilasciata dal tribunale di primo grado.',
  'Certificate of Celibacy': 'Certificato di stato libero',
  'The town hall certifies that a person is not married. It is asked for before a wedding abroad.':
    'Il comune certifica che una persona non è sposata. È richiesto prima di un matrimonio all’estero.',
  'The holder’s birth record': 'L’atto di nascita del titolare',
  'A scan or a clear photo of any copy.': 'Una scansione o una foto nitida di una copia qualsiasi.',
  'Legalisation by the Foreign Ministry': 'Legalizzazione del Ministero degli Esteri',
  'The Ministry of External Relations (MINREX) authenticates the document for use abroad. For a birth or a death it also asks for the stub attestation, and for a birth the holder’s original.':
    'Il Ministero delle Relazioni Esterne (MINREX) autentica il documento per l’estero. Per una nascita o una morte chiede anche l’attestazione della matrice, e per una nascita l’originale del titolare.',
  'More copies': 'Copie aggiuntive',
  'Further certified copies, made on the same visit.':
    'Altre copie autenticate, ottenute con la stessa pratica.',
  'Stub attestation': 'Attestazione della matrice',
  'The centre attests that its register holds the record’s stub, and certifies a photocopy of it.':
    'L’ufficio attesta che il suo registro contiene la matrice dell’atto e ne autentica una fotocopia.',
};
