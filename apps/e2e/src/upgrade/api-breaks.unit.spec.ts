import { readFileSync } from 'node:fs';
import { apiBreaks, type OpenApi } from './api-breaks.js';
import { readPart, recordedReleases } from './fixture.js';

const today = () => JSON.parse(readFileSync('docs/openapi.json', 'utf8'));

/** By release. Each needs its upgrade step in the changelog. */
const ANNOUNCED_BREAKS: Record<string, string[]> = {};

test.each(recordedReleases())('the API keeps the routes and fields of %s', (release) => {
  const released = readPart(release, 'openapi') as OpenApi;

  expect(apiBreaks(released, today())).toEqual(ANNOUNCED_BREAKS[release] ?? []);
});

function breaksAfter(change) {
  const changed = today();
  change(changed.components.schemas, changed.paths);
  return apiBreaks(today(), changed);
}

test.each([
  ['GET /api/v1/couriers is gone', (_, paths) => delete paths['/api/v1/couriers']],
  [
    'GET /api/v1/requests/{id} 200.shippingAddress.city is gone',
    (schemas) => delete schemas.ShippingAddress.properties.city,
  ],
  [
    'GET /api/v1/requests 200.items[].totalCents is no longer of type integer',
    (schemas) => (schemas.RequestSummary.properties.totalCents.type = 'string'),
  ],
  [
    'POST /api/v1/requests body.notes is gone',
    (schemas) => delete schemas.NewRequest.properties.notes,
  ],
  [
    'POST /api/v1/requests body.notes is now required',
    (schemas) => schemas.NewRequest.required.push('notes'),
  ],
  [
    'GET /api/v1/requests query.mine is now required',
    (_, paths) =>
      paths['/api/v1/requests'].get.parameters.push({ name: 'mine', in: 'query', required: true }),
  ],
])('it is noticed that %s', (expected, change) => {
  expect(breaksAfter(change)).toContain(expected);
});

test('a new reply field, and a new optional input with required parts, break nothing', () => {
  const gift = { type: 'object', properties: { to: { type: 'string' } }, required: ['to'] };

  const breaks = breaksAfter(({ NewRequest, RequestDetails }) => {
    NewRequest.properties.gift = gift;
    RequestDetails.properties.gift = gift;
    RequestDetails.required.push('gift');
  });

  expect(breaks).toEqual([]);
});
