import { randomUUID } from 'node:crypto';
import { adminActed } from '@sanaga/contracts';
import {
  birthOrder,
  newCustomer,
  recordedEvents,
  retireTypesMarked,
  sharedAdmin,
  tally,
  withSettings,
} from '@sanaga/testing';

const mark = randomUUID().slice(0, 8);
let admin;
beforeAll(async () => (admin = await sharedAdmin()));
afterAll(() => retireTypesMarked(mark));

const labelled = (label, french = label) => ({ label, translations: { fr: { label: french } } });
const question = (label, more = {}) => ({
  ...labelled(label),
  type: 'text',
  required: true,
  ...more,
});
const choice = (...options) => question('Event', { type: 'select', options });
const scan = { required: false, acceptedFormats: ['pdf'], maxSizeMb: 1, maxFiles: 1 };

const extra = (name, more = {}) => ({
  name,
  translations: { fr: { name } },
  priceCents: 200_000,
  maxQuantity: 3,
  ...more,
});
const following = ({ id }) => ({ town: 'Buea', appliesTo: [id] });

function newType(changes = {}) {
  const wording = { name: `${mark} ${randomUUID()}`, description: 'An extract' };
  return {
    ...wording,
    translations: { fr: wording },
    priceCents: 500_000,
    expressPriceCents: 100_000,
    processingDays: 10,
    expressProcessingDays: 4,
    autoApproveEnabled: true,
    isActive: true,
    requiredFields: [],
    supportingDocuments: [],
    ...changes,
  };
}

test('labels become names and values, clear of those that mean something else', async () => {
  const created = await admin.post(
    '/admin/document-types',
    newType({
      requiredFields: [
        choice(labelled('Décès'), labelled('Né(e) à l’étranger')),
        question('Constructor'),
      ],
      supportingDocuments: [{ ...labelled('Digital copy'), ...scan }],
    }),
  );

  expect(created).toMatchObject({
    requiredFields: [
      { name: 'event', options: [{ value: 'deces' }, { value: 'nee_a_letranger' }] },
      { name: 'customer_constructor' },
    ],
    supportingDocuments: [{ name: 'customer_digital_copy' }],
  });
});

test.each([
  [
    'requiredFields.0.options.1.label',
    'same_as_another',
    [choice(labelled('Décès', 'A'), labelled('deces!', 'B'))],
  ],
  [
    'requiredFields.0.options.1.translations.fr.label',
    'same_as_another',
    [choice(labelled('A', 'Décès'), labelled('B', 'Deces'))],
  ],
  ['requiredFields.0.options', 'required', [choice()]],
  ['requiredFields.1.label', 'same_as_another', [question('A', { name: 'b' }), question('B')]],
  ['requiredFields.0.translations', 'required', [question('A', { translations: undefined })]],
  [
    'requiredFields.0.translations.fr.description',
    'required',
    [question('A', { description: 'Hint' })],
  ],
  ['requiredFields.0.label', 'only_symbols', [question('?', labelled('?', 'A'))]],
])('a form is refused at %s: %s', async (path, code, requiredFields) => {
  const { body } = await admin.send('POST /admin/document-types', newType({ requiredFields }));

  expect(body.errors).toEqual({ [path]: expect.objectContaining({ code }) });
});

test.each([
  ['extras.1.name', 'same_as_another', [extra('Copies'), extra('More', { code: 'copies' })]],
  ['extras.0.translations.fr.description', 'required', [extra('A', { description: 'Hint' })]],
  ['extras.0.maxQuantity', 'too_small', [extra('A', { maxQuantity: 0 })]],
  ['extras', 'too_many', [...'ABCDEFG'].map((name) => extra(name))],
])('extras are refused at %s: %s', async (path, code, extras) => {
  const { body } = await admin.send('POST /admin/document-types', newType({ extras }));

  expect(body.errors).toEqual({ [path]: expect.objectContaining({ code }) });
});

test('a follow-up and its extras are quoted, audited, and kept by a save that leaves them out', async () => {
  const deed = await admin.post('/admin/document-types', newType());
  const links = { followUp: following(deed), fallbackTypeId: deed.id };
  const stamp = await admin.post(
    '/admin/document-types',
    newType({ ...links, extras: [extra('Wax seal')] }),
  );
  const path = `PUT /admin/document-types/${stamp.id}`;

  const followUps = [{ documentTypeId: stamp.id, extras: [{ code: 'wax_seal', quantity: 2 }] }];
  const quote = await admin.post('/quotes', {
    documents: [{ documentTypeId: deed.id, town: 'Buea', followUps }],
    delivery: { method: 'digital' },
  });
  expect(quote.totalCents).toBe(1_400_000);
  expect(await admin.list('/admin/document-types')).toContainEqual(
    expect.objectContaining({ id: stamp.id, followUpTown: 'Buea' }),
  );

  const turned = await admin.send(`PUT /admin/document-types/${deed.id}`, {
    ...deed,
    followUp: following(stamp),
  });
  expect(turned.body.errors).toMatchObject({
    followUp: { code: 'document_in_use' },
    'followUp.appliesTo': { code: 'not_a_document' },
  });

  const without = { extras: undefined, followUp: undefined, fallbackTypeId: undefined };
  expect((await admin.send(path, { ...stamp, ...without })).body).toEqual(stamp);
  const none = { extras: [], followUp: null, fallbackTypeId: null };
  expect((await admin.send(path, { ...stamp, ...none })).body).toMatchObject(none);
  expect((await recordedEvents([adminActed], [stamp.id])).at(-1)?.data).toMatchObject({
    facts: {
      'previous.followUpTown': 'Buea',
      'previous.appliesTo': deed.id,
      'previous.fallbackTypeId': deed.id,
      'previous.extra.wax_seal.priceCents': 200_000,
    },
  });
});

test('a name is used once, and express is never slower', async () => {
  const type = newType({ name: 'birth  certificate', expressProcessingDays: 11 });

  expect((await admin.send('POST /admin/document-types', type)).body.errors).toMatchObject({
    name: { code: 'already_used' },
    expressProcessingDays: { code: 'too_large', limit: 10 },
  });
});

test('each starter type survives a save untouched', async () => {
  const starters = (await admin.list('/document-types')).filter(({ name }) => !name.includes(mark));
  expect(starters).toHaveLength(9);
  expect(starters[0]).toMatchObject({ name: 'Birth Certificate', priceCents: 2_500_000 });

  for (const { id } of starters) {
    const type = await admin.get(`/admin/document-types/${id}`);
    expect(await admin.put(`/admin/document-types/${id}`, type)).toEqual(type);
  }
});

test('an edit or a retirement reaches new orders only, and of two edits at once one wins', async () => {
  const customer = await newCustomer();
  const type = await admin.post(
    '/admin/document-types',
    newType({ requiredFields: [question('Year')] }),
  );
  const path = `/admin/document-types/${type.id}`;
  const order = {
    ...(await birthOrder(customer)),
    documentTypeId: type.id,
    formData: { year: '1990' },
    files: [],
  };
  const older = await customer.post('/requests', order);

  const edits = ['Place', 'Town'].map((label) => ({
    ...type,
    priceCents: 700_000,
    requiredFields: [question(label)],
  }));
  const answers = await Promise.all(edits.map((edit) => admin.send(`PUT ${path}`, edit)));
  expect(tally(answers)).toEqual({ 200: 1, settings_changed: 1 });
  expect((await customer.send('POST /requests', order)).status).toBe(400);
  const newOrder = { ...order, formData: { place: 'Kribi', town: 'Kribi' } };
  expect((await customer.post('/requests', newOrder)).priceCents).toBe(700_000);

  await admin.post(`${path}/retire`);
  expect((await customer.send('POST /requests', newOrder)).body.errors).toHaveProperty(
    'documentTypeId',
  );
  expect(await customer.get(`/requests/${older.id}`)).toMatchObject({
    priceCents: 500_000,
    form: { requiredFields: [{ label: 'Year' }] },
  });
});

test('a free document and free shipping are never on offer together', async () => {
  const shipping = await admin.get('/admin/settings/shipping');
  const zones = shipping.zones.map((zone, index) => (index ? zone : { ...zone, priceCents: 0 }));
  const free = await admin.post('/admin/document-types', newType({ priceCents: 0 }));
  const path = `/admin/document-types/${free.id}`;

  const { body } = await admin.send('PUT /admin/settings/shipping', { ...shipping, zones });
  expect(body.errors['zones.0.priceCents'].code).toBe('zero_total');

  const scanAlone = await (
    await newCustomer()
  ).send('POST /orders', {
    documents: [{ documentTypeId: free.id, town: 'Buea', formData: {}, files: [] }],
    delivery: { method: 'digital' },
  });
  expect(scanAlone.body.errors['delivery.method'].code).toBe('zero_total');

  // A free follow-up is no obstacle, since it is never ordered alone.
  await admin.post('/admin/document-types', newType({ priceCents: 0, followUp: following(free) }));
  await admin.post(`${path}/retire`);
  const refusals = await withSettings('shipping', { zones }, async () => [
    await admin.send(`POST ${path}/activate`),
    await admin.send('POST /admin/document-types', newType({ priceCents: 0 })),
  ]);
  expect(refusals.map(({ body }) => body.errors.priceCents.code)).toEqual([
    'zero_total',
    'zero_total',
  ]);
});

test('the catalogue never outgrows the message that carries it', async () => {
  const options = Array.from({ length: 90 }, (_, index) => labelled(`${index} `.padEnd(200, 'x')));
  const requiredFields = ['A', 'B', 'C', 'D'].map((label) =>
    question(label, { type: 'select', options }),
  );
  const create = () => admin.send('POST /admin/document-types', newType({ requiredFields }));

  expect(tally([await create(), await create(), await create()])).toEqual({
    201: 2,
    catalogue_full: 1,
  });
});
