import { toCents } from '@sanaga/domain';
import {
  ApiClient,
  certificatesFrom,
  eventually,
  legalisationFor,
  mistakesIn,
  newCustomer,
  newTransfer,
  sql,
  upload,
} from '@sanaga/testing';

const visitor = new ApiClient();

let customer, body, legalisation;
beforeEach(async () => {
  customer = await newCustomer();
  body = await certificatesFrom(customer, ['Kribi']);
  legalisation = await legalisationFor(customer);
});

const withDocument = (changes: object) => ({
  ...body,
  documents: [{ ...body.documents[0], ...changes }],
});
const copies = (count: number) => ({ ...body, documents: Array(count).fill(body.documents[0]) });
const quoteFor = ({ documents }, delivery: object = { method: 'courier', country: 'FR' }) =>
  visitor.post('/quotes', { documents, delivery });

test('anyone gets a quote, and the order costs what it said', async () => {
  const order = withDocument({
    extras: [{ code: 'more_copies', quantity: 2 }],
    followUps: [legalisation],
  });

  const { lines, totalCents, expectedBy } = await quoteFor(order);
  const placed = await customer.post('/orders', { ...order, quotedTotalCents: totalCents });

  expect(lines.map(({ kind, amountCents }) => `${kind} ${amountCents / 100}`)).toEqual([
    'document 25000',
    'extra 10000',
    'follow_up 20000',
    'hand_over 3000',
    'shipping 10000',
  ]);
  expect(placed).toMatchObject({ lines, totalCents, expectedBy, tasks: [{ kind: 'pay' }] });
  expect((await quoteFor(copies(4))).totalCents).toBe(toCents(110_000));
  expect((await quoteFor(body, { method: 'digital' })).totalCents).toBe(toCents(25_000));
});

test('nobody is charged another total than the one that they saw', async () => {
  const quotedTotalCents = toCents(34_000);

  const refused = await customer.send('POST /orders', { ...body, quotedTotalCents });
  expect(refused.body).toMatchObject({ code: 'total_changed', quote: await quoteFor(body) });
  expect(await customer.list('/orders')).toEqual([]);

  const { id } = await customer.post('/orders', body);
  const payment = { method: 'transfer', ...newTransfer(), quotedTotalCents };
  const paid = await customer.send(`POST /orders/${id}/payments`, payment);
  expect(paid.body.code).toBe('total_changed');
});

test('each mistake is named on its field, and the upload is kept for the next try', async () => {
  const mistakesOf = async (order: object) =>
    mistakesIn(await customer.send('POST /orders', order));
  const { documentTypeId } = body.documents[0];
  const inTexas = { ...body.delivery.address, country: 'US', phone: '+1 512 555 0100' };

  expect(await mistakesOf(copies(13))).toEqual({ documents: 'too_many' });
  expect(await mistakesOf(withDocument(legalisation))).toEqual({
    'documents.0.documentTypeId': 'needs_document',
  });
  expect(await mistakesOf({ ...body, delivery: { method: 'courier' } })).toEqual({
    'delivery.address': 'required',
  });
  expect(
    await mistakesOf({
      documents: [
        { ...body.documents[0], followUps: [{ documentTypeId }] },
        { ...body.documents[0], files: [], extras: [{ code: 'more_copies', quantity: 6 }] },
      ],
      delivery: { method: 'courier', address: inTexas },
    }),
  ).toEqual({
    'documents.0.followUps.0.documentTypeId': 'not_applicable',
    'documents.1.extras.0.quantity': 'too_large',
    'documents.1.files.id_document': 'required',
    'delivery.address.region': 'required',
  });

  expect((await customer.post('/orders', copies(12))).requests).toHaveLength(12);
});

test('an order is found by its reference or a holder’s name, and its details are offered again', async () => {
  const formData = { ...body.documents[0].formData, full_name: 'Éric Fotso' };
  await customer.post('/orders', body);
  const { id, reference } = await customer.post('/orders', withDocument({ formData }));

  for (const search of [reference, reference.replace('-', '').toLowerCase(), 'eric']) {
    expect(await customer.list(`/orders?search=${search}`)).toMatchObject([{ id }]);
  }
  expect(await customer.get('/me/earlier-details')).toMatchObject({
    addresses: [{ line1: '12 rue des Lilas' }],
    people: [{ holderName: 'Éric Fotso' }, { holderName: 'Hélène Mbarga' }],
    files: [{ category: 'id_document' }],
  });
});

test('another customer’s file cannot be named, whether or not an order has it', async () => {
  const other = await newCustomer();
  const isRefused = async () =>
    expect(mistakesIn(await other.send('POST /orders', body))).toEqual({
      'documents.0.files.id_document': 'unknown_file',
    });

  await isRefused();
  await customer.post('/orders', body);
  await isRefused();
});

test('a file that two documents share is kept until neither has it', async () => {
  const { requests } = await customer.post('/orders', copies(2));
  const { files } = await customer.get(`/requests/${requests[1].id}`);
  const { url } = await customer.get(`/request-files/${files[0].id}/url`);
  const [{ key }] = await sql(
    'requests',
    'SELECT storage_key AS key FROM request_files WHERE id = $1',
    [files[0].id],
  );
  async function statusAfterReplacingIn({ id }) {
    const { id: fileId } = await upload(customer);
    await customer.patch(`/requests/${id}`, { files: [{ category: 'id_document', fileId }] });
    const waiting = 'SELECT FROM discarded_objects WHERE storage_key = $1';
    await eventually(async () => expect(await sql('requests', waiting, [key])).toEqual([]));
    return (await fetch(url, { method: 'HEAD' })).status;
  }

  expect(await statusAfterReplacingIn(requests[0])).toBe(200);
  expect(await statusAfterReplacingIn(requests[1])).toBe(404);
});

test('a withdrawn link takes no payment, and a new one is another', async () => {
  const path = `/orders/${(await customer.post('/orders', body)).id}/payment-link`;
  const { linkToken } = await customer.post(path);
  expect((await customer.post(path)).linkToken).toBe(linkToken);

  await customer.send(`DELETE ${path}`);

  const link = `/payment-links/${linkToken}`;
  const answers = [
    await visitor.send(`GET ${link}`),
    await visitor.send(`POST ${link}/payments`, { method: 'card' }),
  ];
  const gone = { status: 410, body: { code: 'payment_link_withdrawn' } };
  expect(answers).toMatchObject([gone, gone]);
  expect((await customer.post(path)).linkToken).not.toBe(linkToken);
});
