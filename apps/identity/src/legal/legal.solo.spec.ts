import { randomUUID } from 'node:crypto';
import { ApiClient, birthOrder, eventually, newCustomer, sharedAdmin } from '@sanaga/testing';

test.each([
  ['en', 'Terms of Service', 'is a template'],
  ['fr', 'Conditions d’utilisation', 'est un modèle'],
  ['de', 'Terms of Service', 'is a template'],
])(
  'anyone who asks in %s can read both documents, and they say that they are templates',
  async (language, title, warning) => {
    const documents = await new ApiClient().list(`/legal-documents?language=${language}`);

    const content = expect.stringContaining(warning);
    expect(documents).toMatchObject([
      { documentType: 'terms_of_service', title, content },
      { documentType: 'privacy_policy', content },
    ]);
  },
);

test('a new version stops new requests until that very version is accepted', async () => {
  const [admin, customer] = [await sharedAdmin(), await newCustomer()];
  const order = await birthOrder(customer);
  const [terms, privacy] = await customer.list('/legal-documents');
  const { texts } = await admin.get(`/admin/legal-documents/${terms.id}`);
  const version = randomUUID().slice(0, 8);
  const accept = (termsVersion: string) =>
    customer.send('POST /me/legal/accept', { termsVersion, privacyVersion: privacy.version });

  await admin.post('/admin/legal-documents', { documentType: 'terms_of_service', version, texts });

  expect((await accept(terms.version)).body.code).toBe('legal_version_outdated');
  expect(await customer.get('/me/legal')).toMatchObject({
    termsVersionAccepted: terms.version,
    hasAcceptedCurrentVersions: false,
  });
  await eventually(async () =>
    expect((await customer.send('POST /requests', order)).body.code).toBe(
      'legal_acceptance_required',
    ),
  );
  expect((await accept(version)).body).toMatchObject({
    termsVersionAccepted: version,
    hasAcceptedCurrentVersions: true,
  });
  expect(
    (await customer.send('POST /requests', { ...order, ...(await birthOrder(customer)) })).status,
  ).toBe(201);
});

test('a published version cannot be published again with other words', async () => {
  const text = { title: 'Terms', content: 'Other words' };
  const { body } = await (
    await sharedAdmin()
  ).send('POST /admin/legal-documents', {
    documentType: 'terms_of_service',
    version: '1.0',
    texts: { en: text, fr: text },
  });

  expect(body.errors.version.code).toBe('already_used');
});
