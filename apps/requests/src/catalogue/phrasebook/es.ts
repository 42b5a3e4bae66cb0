// Model-made.
export const es = {
  'Birth Certificate': 'Acta de nacimiento',
  'A certified copy of a birth record, from the centre that made it.':
    'Una copia certificada de un acta de nacimiento, expedida por el centro que la extendió.',
  'Marriage Certificate': 'Acta de matrimonio',
  'A certified copy of a marriage record, from the centre that made it.':
    'Una copia certificada de un acta de matrimonio, expedida por el centro que la extendió.',
  'Death Certificate': 'Acta de defunción',
  'A certified copy of a death record, from the centre that made it.':
    'Una copia certificada de un acta de defunción, expedida por el centro que la extendió.',
  'Diploma Certification': 'Certificación de título',
  'Your diploma, certified by the institution that awarded it. Cameroon legalises documents and issues no apostille. Some evaluators accept only an envelope sealed by the institution.':
    'Su título, certificado por la institución que lo expidió. Camerún legaliza los documentos y no emite apostillas. Algunos organismos solo aceptan un sobre sellado por la institución.',
  'Whose document is it?': '¿De quién es el documento?',
  Myself: 'Mío',
  'My child': 'De mi hijo o hija',
  'My parent': 'De mi padre o madre',
  'My spouse': 'De mi cónyuge',
  'My brother or sister': 'De mi hermano o hermana',
  'Someone else': 'De otra persona',
  'Full name': 'Nombre completo',
  'As written on the record. A single name is fine.':
    'Tal como figura en el acta. Basta con un solo nombre.',
  'Date of birth': 'Fecha de nacimiento',
  'Place of birth': 'Lugar de nacimiento',
  'Mother’s name': 'Nombre de la madre',
  'Father’s name': 'Nombre del padre',
  'Leave it empty if the record names no father.': 'Déjelo vacío si el acta no menciona al padre.',
  'First spouse’s name': 'Nombre del primer cónyuge',
  'Second spouse’s name': 'Nombre del segundo cónyuge',
  'Date of marriage': 'Fecha del matrimonio',
  'Name of the deceased': 'Nombre de la persona fallecida',
  'Date of death': 'Fecha de defunción',
  'Place of death': 'Lugar de defunción',
  'Civil status centre': 'Oficina del registro civil',
  'The town hall or centre that made the record.': 'El ayuntamiento o centro que extendió el acta.',
  'Act number': 'Número del acta',
  'If you know it, such as 123/1987.': 'Si lo conoce, por ejemplo 123/1987.',
  'Phone of a relative who can help': 'Teléfono de un familiar que pueda ayudar',
  'Anything else that could help find the record':
    'Cualquier otro dato que ayude a encontrar el acta',
  'Holder’s name': 'Nombre del titular',
  Diploma: 'Título',
  'BTS or HND': 'BTS o HND',
  'Bachelor’s degree': 'Grado o licenciatura',
  'Master’s degree': 'Máster',
  Doctorate: 'Doctorado',
  Other: 'Otro',
  Institution: 'Institución',
  'Year awarded': 'Año de obtención',
  'Candidate number': 'Número de candidato o de matrícula',
  'I need an envelope sealed by the institution': 'Necesito un sobre sellado por la institución',
  'Email of the evaluator who asks for it': 'Correo del organismo que lo solicita',
  'Your identity document': 'Su documento de identidad',
  'Your passport, or the front and back of your identity card.':
    'Su pasaporte, o el anverso y el reverso de su tarjeta de identidad.',
  'An old copy of the record': 'Una copia antigua del acta',
  'Even a poor photo speeds up the search.':
    'Incluso una foto de mala calidad agiliza la búsqueda.',
  'A scan of the diploma': 'Un escaneo del título',
  'Both sides, if the back has writing on it.': 'Ambas caras, si el reverso tiene texto.',
  'Certificate That No Stub Exists': 'Certificado de inexistencia de matriz',
  'The town hall certifies that its register holds no stub of a record. A court asks for this before it has the record made again.':
    'El ayuntamiento certifica que su registro no contiene la matriz de un acta. El tribunal lo pide antes de ordenar que se reconstruya el acta.',
  'Which record is missing?': '¿Qué acta falta?',
  Birth: 'Nacimiento',
  Marriage: 'Matrimonio',
  Death: 'Defunción',
  'Criminal Record': 'Certificado de antecedentes penales',
  'Bulletin no. 3 of the criminal record, from the court of the place of birth.':
    'El boletín n.º 3 de antecedentes penales, expedido por el tribunal del lugar de nacimiento.',
  'Certificate of Nationality': 'Certificado de nacionalidad',
  'Proof of Cameroonian nationality, from the court of first instance.':
    'La prueba de la nacionalidad camerunesa, expedida por el tribunal de primera instancia.',
  'Certificate of Celibacy': 'Certificado de soltería',
  'The town hall certifies that a person is not married. It is asked for before a wedding abroad.':
    'El ayuntamiento certifica que una persona no está casada. Se pide antes de una boda en el extranjero.',
  'The holder’s birth record': 'El acta de nacimiento del titular',
  'A scan or a clear photo of any copy.': 'Un escaneo o una foto nítida de cualquier copia.',
  'Legalisation by the Foreign Ministry': 'Legalización por el Ministerio de Exteriores',
  'The Ministry of External Relations (MINREX) authenticates the document for use abroad. For a birth or a death it also asks for the stub attestation, and for a birth the holder’s original.':
    'El Ministerio de Relaciones Exteriores (MINREX) autentica el documento para su uso en el extranjero. Para un nacimiento o una defunción pide también la constancia de matriz, y para un nacimiento el original del titular.',
  'More copies': 'Copias adicionales',
  'Further certified copies, made on the same visit.':
    'Más copias certificadas, obtenidas en la misma gestión.',
  'Stub attestation': 'Constancia de matriz',
  'The centre attests that its register holds the record’s stub, and certifies a photocopy of it.':
    'El centro hace constar que su registro contiene la matriz del acta y certifica una fotocopia de ella.',
};
