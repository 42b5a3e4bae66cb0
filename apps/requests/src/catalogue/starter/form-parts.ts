import type { FormField, SupportingDocument } from '@sanaga/contracts';
import { FILE_FORMATS, type FieldType } from '@sanaga/domain';

/** English, then French. */
type Bilingual = readonly [string, string];

const worded = (label: Bilingual, description?: Bilingual) => ({
  label: label[0],
  description: description?.[0],
  translations: { fr: { label: label[1], description: description?.[1] } },
});

export const required = (
  name: string,
  type: FieldType,
  label: Bilingual,
  hint?: Bilingual,
): FormField => ({
  name,
  type,
  required: true,
  ...worded(label, hint),
});

export const optional = (...field: Parameters<typeof required>): FormField => ({
  ...required(...field),
  required: false,
});

/** The date of something that has happened, of which people may know only the year. */
export const pastDate = (field: FormField): FormField => ({
  ...field,
  allowYearOnly: true,
  isPast: true,
});

export const choice = (
  name: string,
  label: Bilingual,
  options: Record<string, Bilingual>,
): FormField => ({
  ...required(name, 'select', label),
  options: Object.entries(options).map(([value, text]) => ({ value, ...worded(text) })),
});

export const upload = (
  name: string,
  { isRequired }: { isRequired: boolean },
  label: Bilingual,
  hint: Bilingual,
): SupportingDocument => ({
  name,
  required: isRequired,
  acceptedFormats: FILE_FORMATS,
  maxSizeMb: 5,
  maxFiles: 2,
  ...worded(label, hint),
});

export const relationship = (
  options: Record<string, Bilingual> = { self: ['Myself', 'Moi-même'] },
) =>
  choice('relationship', ['Whose document is it?', 'Qui le document concerne-t-il ?'], {
    ...options,
    child: ['My child', 'Mon enfant'],
    parent: ['My parent', 'Mon père ou ma mère'],
    spouse: ['My spouse', 'Mon conjoint ou ma conjointe'],
    sibling: ['My brother or sister', 'Mon frère ou ma sœur'],
    other: ['Someone else', 'Une autre personne'],
  });

export const AS_WRITTEN: Bilingual = [
  'As written on the record. A single name is fine.',
  'Comme sur l’acte. Un nom unique convient.',
];

// Types share these questions, so that a customer's earlier answers can be offered again.
export const FULL_NAME = required(
  'full_name',
  'text',
  ['Full name', 'Noms et prénoms'],
  AS_WRITTEN,
);

export const DATE_OF_BIRTH = pastDate(
  required('date_of_birth', 'date', ['Date of birth', 'Date de naissance']),
);

export const PLACE_OF_BIRTH = required('place_of_birth', 'text', [
  'Place of birth',
  'Lieu de naissance',
]);

export const PARENTS = [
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
];

export const REGISTER_FIELDS = [
  optional(
    'civil_status_centre',
    'text',
    ['Civil status centre', 'Centre d’état civil'],
    [
      'The town hall or centre that made the record.',
      'La mairie ou le centre qui a dressé l’acte.',
    ],
  ),
  optional(
    'act_number',
    'text',
    ['Act number', 'Numéro de l’acte'],
    ['If you know it, such as 123/1987.', 'Si vous le connaissez, par exemple 123/1987.'],
  ),
  optional('local_contact_phone', 'tel', [
    'Phone of a relative who can help',
    'Téléphone d’un proche qui peut aider',
  ]),
  optional('clues', 'textarea', [
    'Anything else that could help find the record',
    'Tout autre détail utile pour retrouver l’acte',
  ]),
];

export const ID_DOCUMENT = upload(
  'id_document',
  { isRequired: true },
  ['Your identity document', 'Votre pièce d’identité'],
  [
    'Your passport, or the front and back of your identity card.',
    'Votre passeport, ou le recto et le verso de votre carte d’identité.',
  ],
);

export const OLD_COPY = upload(
  'old_copy',
  { isRequired: false },
  ['An old copy of the record', 'Une ancienne copie de l’acte'],
  ['Even a poor photo speeds up the search.', 'Même une photo médiocre accélère la recherche.'],
);
