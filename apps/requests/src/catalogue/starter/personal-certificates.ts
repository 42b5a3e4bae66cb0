// The prices and delays are examples. The French wording is model-made.
import {
  DATE_OF_BIRTH,
  FULL_NAME,
  ID_DOCUMENT,
  PARENTS,
  PLACE_OF_BIRTH,
  relationship,
  upload,
} from './form-parts.js';
import { tariff, type StarterType } from './starter-type.js';

const BIRTH_RECORD = upload(
  'birth_record',
  { isRequired: true },
  ['The holder’s birth record', 'L’acte de naissance du titulaire'],
  ['A scan or a clear photo of any copy.', 'Un scan ou une photo nette de n’importe quelle copie.'],
);

/** Each of these offices identifies a person by their birth. */
const FORM = {
  requiredFields: [relationship(), FULL_NAME, DATE_OF_BIRTH, PLACE_OF_BIRTH, ...PARENTS],
  supportingDocuments: [ID_DOCUMENT, { ...BIRTH_RECORD, required: false }],
};

export const criminalRecord: StarterType = {
  name: 'Criminal Record',
  description: 'Bulletin no. 3 of the criminal record, from the court of the place of birth.',
  translations: {
    fr: {
      name: 'Extrait de casier judiciaire',
      description:
        'Le bulletin n° 3 du casier judiciaire, délivré par le tribunal du lieu de naissance.',
    },
  },
  ...tariff(25_000, 10, 4),
  ...FORM,
};

export const nationality: StarterType = {
  name: 'Certificate of Nationality',
  description: 'Proof of Cameroonian nationality, from the court of first instance.',
  translations: {
    fr: {
      name: 'Certificat de nationalité',
      description:
        'La preuve de la nationalité camerounaise, délivrée par le tribunal de première instance.',
    },
  },
  ...tariff(25_000, 14, 5),
  ...FORM,
  supportingDocuments: [ID_DOCUMENT, BIRTH_RECORD],
};

export const celibacy: StarterType = {
  name: 'Certificate of Celibacy',
  description:
    'The town hall certifies that a person is not married. It is asked for before a wedding abroad.',
  translations: {
    fr: {
      name: 'Certificat de célibat',
      description:
        'La mairie certifie qu’une personne n’est pas mariée. Il est demandé avant un mariage à l’étranger.',
    },
  },
  ...tariff(25_000, 14, 5),
  ...FORM,
};
