import { linkIssues } from './link-issues.js';

const type = (id, links = {}) => ({ id, followUp: null, fallbackTypeId: null, ...links });
const following = (...appliesTo) => ({ followUp: { town: 'Yaoundé', appliesTo } });

const CATALOGUE = [
  type('birth', { fallbackTypeId: 'no stub' }),
  type('no stub'),
  type('diploma'),
  type('legalisation', following('birth')),
];

const issuesOf = (id, links) =>
  linkIssues(
    type(id, links),
    CATALOGUE.filter((other) => other.id !== id),
  );

test('a document that nothing refers to can become a follow-up', () => {
  expect(
    issuesOf('diploma', { ...following('birth', 'no stub'), fallbackTypeId: 'birth' }),
  ).toEqual({});
});

test.each([
  ['diploma', following('birth', 'unknown'), 'followUp.appliesTo', 'not_a_document'],
  ['diploma', following('legalisation'), 'followUp.appliesTo', 'not_a_document'],
  ['diploma', following('diploma'), 'followUp.appliesTo', 'not_a_document'],
  ['diploma', following('birth', 'birth'), 'followUp.appliesTo', 'already_used'],
  ['diploma', { followUp: { town: '?', appliesTo: ['birth'] } }, 'followUp.town', 'only_symbols'],
  ['birth', following('diploma'), 'followUp', 'document_in_use'],
  ['no stub', following('diploma'), 'followUp', 'document_in_use'],
  ['diploma', { fallbackTypeId: 'unknown' }, 'fallbackTypeId', 'not_a_document'],
  ['diploma', { fallbackTypeId: 'legalisation' }, 'fallbackTypeId', 'not_a_document'],
  ['diploma', { fallbackTypeId: 'diploma' }, 'fallbackTypeId', 'not_a_document'],
])('%s with %j is refused at %s: %s', (id, links, path, code) => {
  expect(issuesOf(id, links)).toEqual({ [path]: { code } });
});
