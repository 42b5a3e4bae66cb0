// The prices and delays are examples. The French wording is model-made.
import { choice, ID_DOCUMENT, optional, relationship, required, upload } from './form-parts.js';
import { tariff, type StarterType } from './starter-type.js';

export const diploma: StarterType = {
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
  ...tariff(40_000, 21, 10),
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
    { ...required('year_awarded', 'number', ['Year awarded', 'Année d’obtention']), isPast: true },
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
