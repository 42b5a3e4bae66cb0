import { answersFor, knownPeople } from './details/known-people';
import { fromDraft, toDraftContent } from './drafts/draft-values';
import { toNewOrder, toQuoteQuery } from './order/new-order';
import { identityOf } from './order/order-files';
import { fieldOf, reachableStep, stepOfField } from './steps/steps';

const TODAY = '2026-03-01';
const text = (name, required = true) => ({ name, type: 'text', required });
const id = (limits) => ({ name: 'id_document', required: true, maxFiles: 2, ...limits });
const birth = {
  id: 'birth',
  extras: [{ code: 'copies' }],
  requiredFields: [text('full_name'), text('father_name', false), text('act_number', false)],
  supportingDocuments: [id({ acceptedFormats: ['pdf', 'jpg'], maxSizeMb: 5 })],
};
const legalisation = {
  id: 'legalisation',
  followUp: { town: 'Yaoundé', appliesTo: ['birth'] },
  extras: [],
  requiredFields: [],
  supportingDocuments: [id({ acceptedFormats: ['pdf'], maxSizeMb: 2 })],
};
const types = [birth, legalisation];
const document = (full_name, more = {}) => ({
  documentTypeId: 'birth',
  town: 'Dschang',
  formData: { full_name },
  followUps: [],
  ...more,
});
const order = {
  documents: [
    document('Aïcha'),
    document('Paul', { followUps: [{ documentTypeId: 'legalisation' }] }),
  ],
  identity: [{ id: 'passport' }],
  delivery: { method: 'digital' },
  checkScan: true,
};
const changed = (changes) => ({ order: { ...order, ...changes }, types });

test('one ID serves every document and follow-up, within the limits of them all', () => {
  const [first, second] = toNewOrder(changed({})).documents;

  for (const { files } of [first, second, ...second.followUps]) {
    expect(files).toEqual([{ category: 'id_document', fileId: 'passport' }]);
  }
  expect(identityOf(changed({}))).toMatchObject({
    document: 0,
    asked: { acceptedFormats: ['pdf'], maxSizeMb: 2 },
  });
});

test.each([
  ['documents', 'documents'],
  ['documents.1.town', 'documents'],
  ['documents.1.followUps.0.documentTypeId', 'documents'],
  ['documents.1.formData.full_name', 'details-2'],
  ['documents.1.followUps.0.files.proof', 'details-2'],
  ['documents.1.files.id_document', 'details-1'],
  ['delivery.address.region', 'delivery'],
  ['neededBy', 'delivery'],
])('a refusal of %s is mended on the step %s', (path, step) => {
  expect(stepOfField(fieldOf(path), changed({}))).toBe(step);
});

test.each([
  ['review', {}],
  ['documents', { documents: [document('Aïcha', { town: ' ' })] }],
  ['documents', { documents: [document('Aïcha', { documentTypeId: 'legalisation' })] }],
  ['details-1', { identity: [] }],
  ['details-2', { documents: [document('Aïcha'), document('')] }],
  ['delivery', { delivery: { method: 'courier' } }],
  ['delivery', { neededBy: '2026-02-28' }],
])('the way to the review ends at %s with %j', (step, changes) => {
  expect(reachableStep('review', changed(changes), TODAY)).toBe(step);
});

test('a quote counts no town that is yet to be typed, and no extra that is not offered', () => {
  const unplaced = document('Paul', { town: '', extras: { copies: 2, retired: 1 } });

  expect(toQuoteQuery(changed({ documents: [document('Aïcha'), unplaced] }))).toMatchObject({
    documents: [{}, { town: 'Dschang', extras: [{ code: 'copies', quantity: 2 }] }],
  });
});

test('a person is offered once, without what belongs to one record of theirs', () => {
  const earlier = { holderName: 'AICHA', formData: { father_name: 'Bouba', act_number: '12/87' } };

  const people = knownPeople(changed({}), 1, [earlier]);

  expect(people.map((person) => answersFor(person, birth.requiredFields))).toEqual([
    { full_name: 'Aïcha', father_name: 'Bouba' },
  ]);
});

test('a draft gives its order back, less the files that are gone', () => {
  const { values, files } = toDraftContent(changed({}));

  expect(files).toEqual([{ category: 'id_document', fileId: 'passport' }]);
  expect(fromDraft({ values, files: [{ id: 'passport' }] })).toEqual(order);
  expect(fromDraft({ values, files: [] })).toEqual({ ...order, identity: [] });
});
