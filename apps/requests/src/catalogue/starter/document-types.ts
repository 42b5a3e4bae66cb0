// The prices and delays are examples. The French wording is model-made.
import type { DocumentType } from '@sanaga/contracts';
import { toCents } from '@sanaga/domain';
import {
  AS_WRITTEN,
  choice,
  ID_DOCUMENT,
  OLD_COPY,
  optional,
  pastDate,
  REGISTER_FIELDS,
  relationship,
  required,
  upload,
} from './form-parts.js';

type StarterType = Omit<DocumentType, 'id'>;

const tariff = (francs: number, processingDays: number, expressProcessingDays: number) => ({
  priceCents: toCents(francs),
  expressPriceCents: toCents(10_000),
  processingDays,
  expressProcessingDays,
  autoApproveEnabled: true,
  extras: [],
  followUp: null,
  fallbackTypeId: null,
});

const birth: StarterType = {
  name: 'Birth Certificate',
  description: 'A certified copy of a birth record, from the centre that made it.',
  translations: {
    fr: {
      name: 'Acte de naissance',
      description:
        'Une copie certifiée d’un acte de naissance, délivrée par le centre qui l’a dressé.',
    },
  },
  ...tariff(25_000, 14, 5),
  requiredFields: [
    relationship(),
    required('full_name', 'text', ['Full name', 'Noms et prénoms'], AS_WRITTEN),
    pastDate(required('date_of_birth', 'date', ['Date of birth', 'Date de naissance'])),
    required('place_of_birth', 'text', ['Place of birth', 'Lieu de naissance']),
    required('mother_name', 'text', ['Mother’s name', 'Nom de la mère']),
    optional(
      'father_name',
      'text',
      ['Father’s name', 'Nom du père'],
      [
        'Leave it empty if the record names no father.',
        'Laissez vide si l’acte ne mentionne pas de père.',
      ],
    ),
    ...REGISTER_FIELDS,
  ],
  supportingDocuments: [ID_DOCUMENT, OLD_COPY],
};

const marriage: StarterType = {
  name: 'Marriage Certificate',
  description: 'A certified copy of a marriage record, from the centre that made it.',
  translations: {
    fr: {
      name: 'Acte de mariage',
      description:
        'Une copie certifiée d’un acte de mariage, délivrée par le centre qui l’a dressé.',
    },
  },
  ...tariff(25_000, 14, 5),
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

const death: StarterType = {
  name: 'Death Certificate',
  description: 'A certified copy of a death record, from the centre that made it.',
  translations: {
    fr: {
      name: 'Acte de décès',
      description: 'Une copie certifiée d’un acte de décès, délivrée par le centre qui l’a dressé.',
    },
  },
  ...tariff(25_000, 14, 5),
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
    pastDate(optional('date_of_birth', 'date', ['Date of birth', 'Date de naissance'])),
    ...REGISTER_FIELDS,
  ],
  supportingDocuments: [ID_DOCUMENT, OLD_COPY],
};

const diploma: StarterType = {
  name: 'Diploma Certification',
  description:
    'Your diploma, certified by the institution that awarded it. Cameroon legalises documents and ' +
    'issues no apostille. Some evaluators accept only an envelope sealed by the institution.',
  translations: {
    fr: {
      name: 'Certification de diplôme',
      description:
        'Votre diplôme, certifié par l’établissement qui l’a délivré. Le Cameroun légalise les ' +
        'documents et ne délivre pas d’apostille. Certains organismes n’acceptent qu’un pli scellé ' +
        'par l’établissement.',
    },
  },
  ...tariff(35_000, 21, 10),
  requiredFields: [
    relationship(),
    required('full_name', 'text', ['Holder’s name', 'Noms et prénoms du titulaire']),
    choice('diploma_type', ['Diploma', 'Diplôme'], {
      bepc: ['BEPC', 'BEPC'],
      probatoire: ['Probatoire', 'Probatoire'],
      baccalaureat: ['Baccalauréat', 'Baccalauréat'],
      gce_o_level: ['GCE Ordinary Level', 'GCE Ordinary Level'],
      gce_a_level: ['GCE Advanced Level', 'GCE Advanced Level'],
      bts_hnd: ['BTS or HND', 'BTS ou HND'],
      bachelor: ['Bachelor’s degree', 'Licence'],
      master: ['Master’s degree', 'Master'],
      doctorate: ['Doctorate', 'Doctorat'],
      other: ['Other', 'Autre'],
    }),
    required('institution', 'text', ['Institution', 'Établissement']),
    required('year_awarded', 'number', ['Year awarded', 'Année d’obtention']),
    optional('candidate_number', 'text', ['Candidate number', 'Numéro de candidat ou matricule']),
    optional('sealed_envelope', 'checkbox', [
      'I need an envelope sealed by the institution',
      'Il me faut un pli scellé par l’établissement',
    ]),
    optional('evaluator_email', 'email', [
      'Email of the evaluator who asks for it',
      'E-mail de l’organisme qui le demande',
    ]),
  ],
  supportingDocuments: [
    ID_DOCUMENT,
    upload(
      'diploma_scan',
      { isRequired: true },
      ['A scan of the diploma', 'Un scan du diplôme'],
      [
        'Both sides, if the back has writing on it.',
        'Les deux faces, si le verso porte une mention.',
      ],
    ),
  ],
};

export const STARTER_TYPES = [birth, marriage, death, diploma];
