import {
  ApiClient,
  apply,
  birthOrder,
  newAgent,
  newApplicant,
  newCustomer,
  newTransfer,
  stack,
  uploadForApplication,
} from '@sanaga/testing';

let customer, order;
beforeAll(async () => {
  customer = await newCustomer();
  order = await birthOrder(customer);
});

const nested = (depth: number) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;

test.each([
  [{ town: undefined }, 'town', 'required'],
  [{ town: '   ' }, 'town', 'required'],
  [{ town: 12 }, 'town', 'invalid_type'],
  [{ town: ['Douala'] }, 'town', 'invalid_type'],
  [{ town: 'x'.repeat(101) }, 'town', 'too_long'],
  [{ town: 'Dou\0ala' }, 'town', 'invalid_characters'],
  [{ notes: 'half \ud83d' }, 'notes', 'invalid_characters'],
  [{ documentTypeId: 'birth' }, 'documentTypeId', 'invalid_id'],
  [{ documentTypeId: '00000000-0000-4000-8000-000000000000' }, 'documentTypeId', 'invalid_choice'],
  [{ express: 'false' }, 'express', 'invalid_type'],
  [{ neededBy: '31/12/2030' }, 'neededBy', 'invalid_date'],
  [{ formData: [] }, 'formData', 'invalid_type'],
  [{ formData: { constructor: 1, toString: 1 } }, 'formData.full_name', 'required'],
  [{ files: [null] }, 'files', 'invalid_type'],
  [{ files: [[]] }, 'files', 'invalid_type'],
  [{ files: [{ category: 'id_document' }] }, 'files.0.fileId', 'required'],
  [{ shippingAddress: null }, 'shippingAddress', 'required'],
  [{ shippingAddress: [] }, 'shippingAddress', 'invalid_type'],
  [{ shippingAddress: { country: 'Atlantis' } }, 'shippingAddress.country', 'invalid_choice'],
])('an order with %j is refused by field', async (change, field, code) => {
  const { status, body } = await customer.send('POST /requests', { ...order, ...change });

  expect(status).toBe(400);
  expect(body.errors[field]).toMatchObject({ code, message: expect.stringContaining(field) });
});

test.each([
  ['JSON that is cut off', '{"town":', 400, 'malformed_request'],
  ['a list', '[]', 400, 'validation_failed'],
  ['a number', '1', 400, 'validation_failed'],
  ['deep nesting', nested(20_000), 400, 'validation_failed'],
  [
    'a body past the limit',
    JSON.stringify({ notes: 'x'.repeat(300_000) }),
    413,
    'payload_too_large',
  ],
])('%s gets a problem document', async (_name, text, status, code) => {
  const { body, headers } = await customer.send('POST /requests', text);

  expect(body).toMatchObject({ status, code, requestId: headers.get('x-request-id') });
});

test('a body may be empty or start with a byte order mark, but must be JSON in UTF-8', async () => {
  const answerTo = async (body, type = 'application/json') => {
    const headers = { authorization: `Bearer ${customer.accessToken}`, 'content-type': type };
    const reply = await fetch(`${stack.gatewayUrl}/api/v1/requests`, {
      method: 'POST',
      headers,
      body,
    });
    return reply.json();
  };

  for (const body of ['', 'null', '\uFEFF{}', '{"__proto__":{"documentTypeId":1}}']) {
    expect((await answerTo(body)).errors.documentTypeId.code).toBe('required');
  }
  expect((await answerTo(Buffer.from('{"town":"Yaoundé"}', 'latin1'))).code).toBe(
    'malformed_request',
  );
  expect((await answerTo('{}', 'text/plain')).code).toBe('unsupported_media_type');
});

test('an object may have a thousand keys', async () => {
  const withKeys = async (length: number) => {
    const formData = Object.fromEntries(Array.from({ length }, (_, index) => [`k${index}`, 1]));
    return (await customer.send('POST /requests', { ...order, formData })).body.errors;
  };

  expect(await withKeys(1_000)).not.toHaveProperty('formData');
  expect((await withKeys(1_001)).formData).toMatchObject({ code: 'too_many', limit: 1_000 });
});

test('numbers that would outgrow a message once written in full are refused', async () => {
  const text = JSON.stringify({ ...order, formData: { many: 'HERE' } });

  const { body } = await customer.send(
    'POST /requests',
    text.replace('"HERE"', `[${Array(51_000).fill('1e20').join()}]`),
  );

  expect(body.errors.formData.code).toBe('too_long');
});

test('an address too long for the server to read gets a problem document', async () => {
  const { status, body } = await customer.send(`GET /requests?search=${'x'.repeat(17_000)}`);

  expect([status, body.status, body.code]).toEqual([431, 431, 'payload_too_large']);
});

test('an id in a list may be in capitals, as any other may', async () => {
  const applicant = await newApplicant();
  const { id } = await uploadForApplication(applicant, 'certificate.pdf');

  const application = await apply(applicant, { certificationFileIds: [id.toUpperCase()] });

  expect(application.status).toBe('pending');
});

test.each([
  ['/requests?limit=101', 'limit'],
  ['/requests?limit=ten', 'limit'],
  ['/requests?limit=1&limit=2', 'limit'],
  ['/requests?cursor=nonsense', 'cursor'],
  ['/requests?status=completed', 'status'],
  ['/requests?search=%00', 'search'],
  ['/requests/123', 'id'],
])('GET %s names %s', async (path, field) => {
  const { status, body } = await customer.send(`GET ${path}`);

  expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
});

test.each([1e21, -100, 150, 1000.5, '1000', null])(
  '%j is not an amount in cents',
  async (amountCents) => {
    const agent = await newAgent({ creditFrancs: 0 });

    const { status, body } = await agent.send('POST /agent/deposits', {
      ...newTransfer(),
      amountCents,
    });

    expect([status, Object.keys(body.errors)]).toEqual([400, ['amountCents']]);
  },
);

test('an unknown route, a form body and a made-up token get problem documents too', async () => {
  const asForm = { 'content-type': 'application/x-www-form-urlencoded' };

  expect((await customer.send('GET /nothing')).body.code).toBe('not_found');
  expect((await customer.send('POST /requests', 'a=1', asForm)).body.code).toBe(
    'unsupported_media_type',
  );
  expect((await new ApiClient('made.up.token').send('GET /requests')).body.code).toBe(
    'unauthenticated',
  );
});

test('a used reference cannot be disguised with look-alike letters', async () => {
  const agent = await newAgent({ creditFrancs: 0 });
  const digits = newTransfer().transactionReference;
  const deposit = async (transactionReference) =>
    (
      await agent.send('POST /agent/deposits', {
        ...newTransfer(),
        amountCents: 100_000,
        transactionReference,
      })
    ).body;
  await deposit(`PP${digits}`);

  expect((await deposit(`\uff30\uff30${digits}`)).code).toBe('reference_already_used');
  expect((await deposit(`\u0420P${digits}`)).errors.transactionReference.code).toBe(
    'invalid_characters',
  );
});

test('an upload without a name gets one', async () => {
  const part =
    'Content-Disposition: form-data; name="file"\r\nContent-Type: application/octet-stream';
  const form = `--x\r\n${part}\r\n\r\n%PDF-1.4\n%%EOF\r\n--x--\r\n`;

  const { body } = await customer.send('POST /request-files', form, {
    'content-type': 'multipart/form-data; boundary=x',
  });

  expect(body.fileName).toBe('file.pdf');
});
