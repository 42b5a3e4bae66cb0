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
};
