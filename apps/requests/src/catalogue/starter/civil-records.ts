// The prices and delays are examples. The French wording is model-made.
import { MORE_COPIES, STUB_ATTESTATION } from './extras.js';
import {
  AS_WRITTEN,
  choice,
  DATE_OF_BIRTH,
  FULL_NAME,
  ID_DOCUMENT,
  OLD_COPY,
  PARENTS,
  pastDate,
  PLACE_OF_BIRTH,
  REGISTER_FIELDS,
  relationship,
  required,
} from './form-parts.js';
import { tariff, type StarterType } from './starter-type.js';

export const noStub: StarterType = {
  name: 'Certificate That No Stub Exists',
  description:
    'The town hall certifies that its register holds no stub of a record. A court asks for this before it has the record made again.',
  translations: {
    fr: {
      name: 'Certificat de non-existence de souche',
      description:
        'La mairie certifie que son registre ne contient pas la souche d’un acte. Le tribunal le demande avant de faire reconstituer l’acte.',
    },
  },
  ...tariff(20_000, 14, 5),
  requiredFields: [
    relationship(),
    FULL_NAME,
    choice('missing_record', ['Which record is missing?', 'Quel acte est introuvable ?'], {
      birth: ['Birth', 'Naissance'],
      marriage: ['Marriage', 'Mariage'],
      death: ['Death', 'Décès'],
    }),
    { ...DATE_OF_BIRTH, required: false },
    { ...PLACE_OF_BIRTH, required: false },
    ...REGISTER_FIELDS,
  ],
  supportingDocuments: [ID_DOCUMENT, OLD_COPY],
};

const CIVIL_RECORD = {
  ...tariff(25_000, 14, 5),
  extras: [MORE_COPIES, STUB_ATTESTATION],
  fallback: noStub.name,
};

export const birth: StarterType = {
  name: 'Birth Certificate',
  description: 'A certified copy of a birth record, from the centre that made it.',
  translations: {
    fr: {
      name: 'Acte de naissance',
      description:
        'Une copie certifiée d’un acte de naissance, délivrée par le centre qui l’a dressé.',
    },
  },
  ...CIVIL_RECORD,
  requiredFields: [
    relationship(),
    FULL_NAME,
    DATE_OF_BIRTH,
    PLACE_OF_BIRTH,
    ...PARENTS,
    ...REGISTER_FIELDS,
  ],
  supportingDocuments: [ID_DOCUMENT, OLD_COPY],
};

export const marriage: StarterType = {
  name: 'Marriage Certificate',
  description: 'A certified copy of a marriage record, from the centre that made it.',
  translations: {
    fr: {
      name: 'Acte de mariage',
      description:
        'Une copie certifiée d’un acte de mariage, délivrée par le centre qui l’a dressé.',
    },
  },
  ...CIVIL_RECORD,
  requiredFields: [
    relationship(),
    required(
      'first_spouse_name',
      'text',
      ['First spouse’s name', 'Nom du premier époux'],
      AS_WRITTEN,
    ),
    required('second_spouse_name', 'text', ['Second spouse’s name', 'Nom du second époux']),
    pastDate(required('date_of_marriage', 'date', ['Date of marriage', 'Date du mariage'])),
    ...REGISTER_FIELDS,
  ],
  supportingDocuments: [ID_DOCUMENT, OLD_COPY],
};

export const death: StarterType = {
  name: 'Death Certificate',
  description: 'A certified copy of a death record, from the centre that made it.',
  translations: {
    fr: {
      name: 'Acte de décès',
      description: 'Une copie certifiée d’un acte de décès, délivrée par le centre qui l’a dressé.',
    },
  },
  ...CIVIL_RECORD,
  requiredFields: [
    relationship({}),
    required(
      'full_name',
      'text',
      ['Name of the deceased', 'Noms et prénoms du défunt'],
      AS_WRITTEN,
    ),
    {
      ...pastDate(required('date_of_death', 'date', ['Date of death', 'Date du décès'])),
      notBefore: 'date_of_birth',
    },
    required('place_of_death', 'text', ['Place of death', 'Lieu du décès']),
    { ...DATE_OF_BIRTH, required: false },
    ...REGISTER_FIELDS,
  ],
  supportingDocuments: [ID_DOCUMENT, OLD_COPY],
};
