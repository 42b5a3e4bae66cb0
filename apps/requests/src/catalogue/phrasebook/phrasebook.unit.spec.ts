import { localize } from '@sanaga/domain';
import { STARTER_TYPES } from '../starter/document-types.js';
import { es } from './es.js';
import { formInAllLanguages } from './phrasebook.js';

const PROPER_NAMES = [
  'BEPC',
  'Probatoire',
  'Baccalauréat',
  'GCE Ordinary Level',
  'GCE Advanced Level',
];

test('the phrasebook has the starter catalogue’s texts, and no others', () => {
  const texts = STARTER_TYPES.flatMap(
    ({ name, description, requiredFields, supportingDocuments, extras }) => {
      const options = requiredFields.flatMap((field) => field.options ?? []);
      const parts = [...requiredFields, ...supportingDocuments];
      return [
        name,
        description,
        ...extras.flatMap((extra) => [extra.name, extra.description]),
        ...[...parts, ...options].map(({ label }) => label),
        ...parts.flatMap((part) => part.description ?? []),
      ];
    },
  );

  expect(new Set([...Object.keys(es), ...PROPER_NAMES])).toEqual(new Set(texts));
});

test('a reworded text falls back to English, and its neighbours stay translated', () => {
  const [, fullName] = STARTER_TYPES[0].requiredFields;
  const requiredFields = [{ ...fullName, description: 'In capitals.' }];

  const [field] = formInAllLanguages({ requiredFields, supportingDocuments: [] }).requiredFields;

  expect(localize(field, 'de')).toMatchObject({
    name: 'full_name',
    label: 'Vollständiger Name',
    description: 'In capitals.',
  });
});
