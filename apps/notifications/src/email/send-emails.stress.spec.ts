import {
  ApiClient,
  eventually,
  mailAbout,
  mailedLink,
  mailTo,
  newCustomer,
  sql,
  stack,
  TEST_PASSWORD,
  uniqueEmail,
  unpaidRequest,
  type TestUser,
} from '@sanaga/testing';

const RECEIVED = 'We have received your request';

const signUp = (email: string, language?: string) =>
  new ApiClient().post('/auth/sign-up', {
    email,
    password: TEST_PASSWORD,
    acceptTerms: true,
    acceptPrivacy: true,
    language,
  });

const waitingFor = ({ id }: { id: string }) =>
  sql('notifications', 'SELECT * FROM messages WHERE user_id = $1', [id]);

const hasFailedOnce = (user: { id: string }) =>
  eventually(async () => expect((await waitingFor(user)).some((m) => m.attempts > 0)).toBe(true));

const hasNothingWaiting = (user: { id: string }) =>
  eventually(async () => expect(await waitingFor(user)).toEqual([]));

const hasCopy = ({ id }: TestUser, fields: object = {}) =>
  eventually(async () => {
    const copies = await sql('notifications', 'SELECT * FROM recipients WHERE id = $1', [id]);
    expect(copies).toMatchObject([fields]);
  });

const hasInboxOf = (user: TestUser, length: number) =>
  eventually(async () => expect(await user.list('/me/notifications')).toHaveLength(length));

const subjectsTo = async ({ email }: TestUser) => (await mailTo(email)).map((m) => m.Subject);

test('the verification mail is in the language of the sign-up, and its link works', async () => {
  const email = uniqueEmail();
  await signUp(email, 'fr');

  const mail = await mailAbout(email, 'Vérifiez votre adresse e-mail');
  const token = (await mailedLink(email, '/verify-email')).searchParams.get('token');

  expect(mail.Text).toMatch(/^Bonjour,/);
  expect(mail.HTML).toContain('<html lang="fr">');
  const proof = { token, password: TEST_PASSWORD };
  expect((await new ApiClient().send('POST /auth/verify-email', proof)).status).toBe(204);
});

test('a French reader gets French words, amounts and document names', async () => {
  const customer = await newCustomer();
  await customer.patch('/me/preferences', { language: 'fr' });
  await hasCopy(customer, { language: 'fr' });

  await unpaidRequest(customer);

  const { Text } = await mailAbout(customer.email, 'Nous avons reçu votre demande');
  expect(Text).toMatch(/Bonjour Hélène Mbarga,[^]+Acte de naissance.+35\s000\sXAF \(53,36\s€\)/);
});

test('a German reader gets German words, amounts and document names', async () => {
  const customer = await newCustomer();
  await customer.patch('/me/preferences', { language: 'de' });
  await hasCopy(customer, { language: 'de' });

  await unpaidRequest(customer);

  const { Text, HTML } = await mailAbout(customer.email, 'Wir haben Ihren Auftrag');
  expect(Text).toMatch(/Hélène Mbarga,[^]+Geburtsurkunde.+35\.000\sXAF \(53,36\s€\)/);
  expect(HTML).toContain('<html lang="de">');
});

test.each([
  ['Bouba', null, 'Hello Bouba,', 'Hello Bouba,'],
  ['Ŋgɔ', '<b>x</b>', 'Hello Ŋgɔ <b>x</b>,', 'Hello Ŋgɔ &#60;b&#62;x&#60;/b&#62;,'],
])('the name %s %s is kept exactly, as text', async (firstName, lastName, text, html) => {
  const customer = await newCustomer({ firstName, lastName });

  await unpaidRequest(customer);

  const mail = await mailAbout(customer.email, RECEIVED);
  expect(mail.Text).toContain(text);
  expect(mail.HTML).toContain(html);
});

test('with emails off, news reaches the inbox only', async () => {
  const customer = await newCustomer();
  await customer.patch('/me/preferences', { emailNotifications: false });
  await hasCopy(customer, { wants_email: false });

  await unpaidRequest(customer);

  await hasInboxOf(customer, 1);
  await hasNothingWaiting(customer);
  expect(await subjectsTo(customer)).not.toContainEqual(expect.stringContaining(RECEIVED));
});

test('with notifications off, only security mail gets through', async () => {
  const [customer, other] = await Promise.all([newCustomer(), newCustomer()]);
  await customer.patch('/me/preferences', { notificationsEnabled: false });
  await hasCopy(customer, { wants_inbox: false });

  await unpaidRequest(customer);
  await new ApiClient().post('/auth/forgot-password', { email: customer.email });
  // Events of one type are applied in order, so this one marks that the first was too.
  await unpaidRequest(other);
  await hasInboxOf(other, 1);

  await mailedLink(customer.email, '/reset-password');
  await hasNothingWaiting(customer);
  expect(await customer.list('/me/notifications')).toEqual([]);
  expect(await subjectsTo(customer)).not.toContainEqual(expect.stringContaining(RECEIVED));
});

test('mail waits for an account whose copy comes after the event', async () => {
  const customer = await newCustomer();
  await hasCopy(customer);
  await sql('notifications', 'DELETE FROM recipients WHERE id = $1', [customer.id]);
  await unpaidRequest(customer);
  await hasFailedOnce(customer);

  await customer.patch('/me/profile', { firstName: 'Awa' });

  expect((await mailAbout(customer.email, RECEIVED)).Text).toContain('Hello Awa Mbarga,');
});

describe('while SMTP is down', () => {
  beforeEach(() => stack.stop('mailpit'));
  afterEach(() => stack.start('mailpit'));

  test('the service stays ready, and two replicas later send each mail once, in order', async () => {
    const replica = await stack.startReplica('notifications');
    try {
      const customer = await newCustomer();
      const request = await unpaidRequest(customer);
      await customer.post(`/requests/${request.id}/cancel`);
      await hasInboxOf(customer, 2);
      await hasFailedOnce(customer);
      expect((await fetch(`${replica.url}/health/ready`)).status).toBe(200);

      await stack.start('mailpit');

      await hasNothingWaiting(customer);
      expect((await subjectsTo(customer)).filter((subject) => /request/i.test(subject))).toEqual([
        expect.stringContaining(RECEIVED),
        expect.stringContaining('is cancelled'),
      ]);
    } finally {
      await replica.stop();
    }
  });

  test('a link’s token waits sealed, and is dropped once sent', async () => {
    const email = uniqueEmail();
    const user = await signUp(email);
    await hasFailedOnce(user);
    const atRest = JSON.stringify(await waitingFor(user));

    await stack.start('mailpit');

    const token = (await mailedLink(email, '/verify-email')).searchParams.get('token');
    expect(token).toMatch(/^\S{20,}$/);
    expect(atRest + stack.logs('notifications')).not.toContain(token);
    await hasNothingWaiting(user);
  });
});
