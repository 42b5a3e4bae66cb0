import { holderFieldOf, splitEscrow, toCents } from '@sanaga/domain';
import { linkIssues } from '../editing/link-issues.js';
import { STARTER_TYPES } from './document-types.js';
import { MORE_COPIES } from './extras.js';
import { missingStarterTypes } from './missing-types.js';

const named = (types, name) => types.find((type) => type.name === name);
const documents = STARTER_TYPES.filter(({ followUp }) => !followUp);
const LEGALISATION = 'Legalisation by the Foreign Ministry';
const NO_STUB = 'Certificate That No Stub Exists';

/** A fiscal stamp and a council stamp, in francs. */
const STAMPS = 1_500 + 500;

test.each([
  ['Birth Certificate', STAMPS],
  ['Marriage Certificate', STAMPS],
  ['Death Certificate', STAMPS],
  ['Diploma Certification', 25_000],
  ['Criminal Record', 3_000 + 1_600],
  [LEGALISATION, 1_500],
  [MORE_COPIES.name, STAMPS],
])('the allowance of %s covers its known official fee of %i XAF', (name, francs) => {
  const { priceCents } = named([...STARTER_TYPES, MORE_COPIES], name);
  const split = splitEscrow(priceCents, 0, { commissionPercent: 15, platformPercent: 15 });

  expect(split.allowanceCents).toBeGreaterThanOrEqual(toCents(francs));
});

test.each(documents)('$name asks whose it is, and for the shared identity document', (type) => {
  const holder = type.name === 'Marriage Certificate' ? 'first_spouse_name' : 'full_name';

  expect(holderFieldOf(type.requiredFields)).toMatchObject({ name: holder, required: true });
  expect(type.supportingDocuments.map(({ name }) => name)).toContain('id_document');
});

test('a new catalogue legalises every document, and its civil records have a fallback', () => {
  const types = missingStarterTypes([]);
  const { id: noStubId } = named(types, NO_STUB);

  expect(named(types, LEGALISATION)).toMatchObject({
    followUp: { town: 'Yaoundé', appliesTo: documents.map(({ name }) => named(types, name).id) },
    requiredFields: [],
    supportingDocuments: [],
  });
  expect(types.filter((type) => type.fallbackTypeId === noStubId).map(({ name }) => name)).toEqual([
    'Birth Certificate',
    'Marriage Certificate',
    'Death Certificate',
  ]);
  for (const type of types)
    expect(
      linkIssues(
        type,
        types.filter((other) => other !== type),
      ),
    ).toEqual({});
});

test('a type whose name is taken in either language is not added, and is linked to', () => {
  const installed = [
    {
      id: 'birth',
      name: 'Birth record',
      translations: { fr: { name: 'ACTE DE NAISSANCE' } },
      followUp: null,
    },
    { id: 'stub', name: NO_STUB, followUp: { town: 'Kribi', appliesTo: ['birth'] } },
  ];

  const missing = missingStarterTypes(installed);

  expect(missing).toHaveLength(STARTER_TYPES.length - 2);
  expect(named(missing, LEGALISATION).followUp.appliesTo).toContain('birth');
  expect(named(missing, LEGALISATION).followUp.appliesTo).not.toContain('stub');
  expect(named(missing, 'Death Certificate').fallbackTypeId).toBeNull();
  expect(missingStarterTypes([...installed, ...missing])).toEqual([]);
});
