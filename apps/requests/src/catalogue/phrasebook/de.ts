// Model-made.
import type { es } from './es.js';

export const de: typeof es = {
  'Birth Certificate': 'Geburtsurkunde',
  'A certified copy of a birth record, from the centre that made it.':
    'Eine beglaubigte Abschrift eines Geburtseintrags vom Standesamt, das ihn beurkundet hat.',
  'Marriage Certificate': 'Heiratsurkunde',
  'A certified copy of a marriage record, from the centre that made it.':
    'Eine beglaubigte Abschrift eines Heiratseintrags vom Standesamt, das ihn beurkundet hat.',
  'Death Certificate': 'Sterbeurkunde',
  'A certified copy of a death record, from the centre that made it.':
    'Eine beglaubigte Abschrift eines Sterbeeintrags vom Standesamt, das ihn beurkundet hat.',
  'Diploma Certification': 'Zeugnisbeglaubigung',
  'Your diploma, certified by the institution that awarded it. Cameroon legalises documents and issues no apostille. Some evaluators accept only an envelope sealed by the institution.':
    'Ihr Zeugnis, beglaubigt von der Einrichtung, die es ausgestellt hat. Kamerun legalisiert Dokumente und stellt keine Apostille aus. Manche Prüfstellen akzeptieren nur einen von der Einrichtung versiegelten Umschlag.',
  'Whose document is it?': 'Wessen Dokument ist es?',
  Myself: 'Mein eigenes',
  'My child': 'Das meines Kindes',
  'My parent': 'Das eines Elternteils',
  'My spouse': 'Das meines Ehepartners',
  'My brother or sister': 'Das eines Geschwisterteils',
  'Someone else': 'Das einer anderen Person',
  'Full name': 'Vollständiger Name',
  'As written on the record. A single name is fine.':
    'Wie in der Urkunde angegeben. Ein einzelner Name genügt.',
  'Date of birth': 'Geburtsdatum',
  'Place of birth': 'Geburtsort',
  'Mother’s name': 'Name der Mutter',
  'Father’s name': 'Name des Vaters',
  'Leave it empty if the record names no father.':
    'Lassen Sie das Feld leer, wenn die Urkunde keinen Vater nennt.',
  'First spouse’s name': 'Name des ersten Ehepartners',
  'Second spouse’s name': 'Name des zweiten Ehepartners',
  'Date of marriage': 'Datum der Eheschließung',
  'Name of the deceased': 'Name der verstorbenen Person',
  'Date of death': 'Sterbedatum',
  'Place of death': 'Sterbeort',
  'Civil status centre': 'Standesamt',
  'The town hall or centre that made the record.':
    'Das Rathaus oder Standesamt, das den Eintrag beurkundet hat.',
  'Act number': 'Urkundennummer',
  'If you know it, such as 123/1987.': 'Falls bekannt, zum Beispiel 123/1987.',
  'Phone of a relative who can help': 'Telefonnummer eines Angehörigen, der helfen kann',
  'Anything else that could help find the record': 'Weitere Angaben, die bei der Suche helfen',
  'Holder’s name': 'Name des Inhabers',
  Diploma: 'Abschluss',
  'BTS or HND': 'BTS oder HND',
  'Bachelor’s degree': 'Bachelor',
  'Master’s degree': 'Master',
  Doctorate: 'Promotion',
  Other: 'Sonstiges',
  Institution: 'Bildungseinrichtung',
  'Year awarded': 'Abschlussjahr',
  'Candidate number': 'Prüfungs- oder Matrikelnummer',
  'I need an envelope sealed by the institution':
    'Ich brauche einen von der Einrichtung versiegelten Umschlag',
  'Email of the evaluator who asks for it': 'E-Mail-Adresse der anfordernden Prüfstelle',
  'Your identity document': 'Ihr Ausweisdokument',
  'Your passport, or the front and back of your identity card.':
    'Ihr Reisepass oder Vorder- und Rückseite Ihres Personalausweises.',
  'An old copy of the record': 'Eine alte Abschrift der Urkunde',
  'Even a poor photo speeds up the search.': 'Selbst ein schlechtes Foto beschleunigt die Suche.',
  'A scan of the diploma': 'Ein Scan des Zeugnisses',
  'Both sides, if the back has writing on it.':
    'Beide Seiten, falls die Rückseite beschriftet ist.',
  'Certificate That No Stub Exists': 'Bescheinigung über den fehlenden Registereintrag',
  'The town hall certifies that its register holds no stub of a record. A court asks for this before it has the record made again.':
    'Das Rathaus bescheinigt, dass sein Register keinen Eintrag zu einer Urkunde enthält. Das Gericht verlangt dies, bevor es die Urkunde neu ausstellen lässt.',
  'Which record is missing?': 'Welcher Eintrag fehlt?',
  Birth: 'Geburt',
  Marriage: 'Eheschließung',
  Death: 'Sterbefall',
  'Criminal Record': 'Führungszeugnis',
  'Bulletin no. 3 of the criminal record, from the court of the place of birth.':
    'Der Strafregisterauszug (Bulletin Nr. 3) vom Gericht des Geburtsorts.',
  'Certificate of Nationality': 'Staatsangehörigkeitsnachweis',
  'Proof of Cameroonian nationality, from the court of first instance.':
    'Der Nachweis der kamerunischen Staatsangehörigkeit vom Gericht erster Instanz.',
  'Certificate of Celibacy': 'Ledigkeitsbescheinigung',
  'The town hall certifies that a person is not married. It is asked for before a wedding abroad.':
    'Das Rathaus bescheinigt, dass eine Person nicht verheiratet ist. Dies wird vor einer Heirat im Ausland verlangt.',
  'The holder’s birth record': 'Die Geburtsurkunde der betroffenen Person',
  'A scan or a clear photo of any copy.':
    'Ein Scan oder ein scharfes Foto einer beliebigen Abschrift.',
  'Legalisation by the Foreign Ministry': 'Beglaubigung durch das Außenministerium',
  'The Ministry of External Relations (MINREX) authenticates the document for use abroad. For a birth or a death it also asks for the stub attestation, and for a birth the holder’s original.':
    'Das Außenministerium (MINREX) beglaubigt das Dokument für das Ausland. Bei einer Geburt oder einem Sterbefall verlangt es auch die Registerbestätigung, bei einer Geburt zudem das Original der betroffenen Person.',
  'More copies': 'Weitere Abschriften',
  'Further certified copies, made on the same visit.':
    'Weitere beglaubigte Abschriften, beim selben Behördengang erstellt.',
  'Stub attestation': 'Registerbestätigung',
  'The centre attests that its register holds the record’s stub, and certifies a photocopy of it.':
    'Das Standesamt bestätigt, dass sein Register den Eintrag enthält, und beglaubigt eine Fotokopie davon.',
};
