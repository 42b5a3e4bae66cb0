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
};
