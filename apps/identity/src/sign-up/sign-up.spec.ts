import {
  Device,
  eventually,
  mailedLink,
  mailedToken,
  mailTo,
  newSignUp,
  signedInDevice,
  sql,
  tally,
  TEST_PASSWORD,
  uniqueEmail,
} from '@sanaga/testing';

const form = (changes = {}) => ({
  email: uniqueEmail(),
  password: TEST_PASSWORD,
  acceptTerms: true,
  acceptPrivacy: true,
  ...changes,
});

test('a new user signs in unverified, and is complete after the link and two names', async () => {
  const email = await newSignUp();
  const device = await signedInDevice(email);
  expect(await device.get('/me/profile')).toMatchObject({
    emailVerified: false,
    legalAccepted: true,
  });
  expect(await device.outcome('POST /me/second-factors', {})).toBe('email_not_verified');

  await device.post('/auth/verify-email', {
    token: await mailedToken(email, '/verify-email'),
  });

  expect(await device.outcome('POST /me/second-factors', {})).toBe('validation_failed');
  const profile = await device.patch('/me/profile', { firstName: 'Awa', lastName: 'Ndam' });
  expect(profile).toMatchObject({ emailVerified: true, profileComplete: true });
});

test('a mail scanner that opens the link, or even posts it, does not spoil the click', async () => {
  const email = await newSignUp();
  const device = await signedInDevice(email);
  const link = await mailedLink(email, '/verify-email');
  const token = link.searchParams.get('token');

  await (await fetch(link)).text();
  expect((await device.get('/me/profile')).emailVerified).toBe(false);

  expect(await new Device().outcome('POST /auth/verify-email', { token })).toBe('link_needs_owner');
  expect(await device.outcome('POST /auth/verify-email', { token })).toBe(204);
  expect(await device.outcome('POST /auth/verify-email', { token })).toBe(204);
});

test('a link works for its own purpose only, and until it expires', async () => {
  const email = await newSignUp();
  const token = await mailedToken(email, '/verify-email');
  const device = new Device();

  expect(
    await device.outcome('POST /auth/reset-password', { token, password: TEST_PASSWORD }),
  ).toBe('link_invalid');
  await sql('identity', 'UPDATE links SET expires_at = now() WHERE email = $1', [email]);
  expect(await device.outcome('POST /auth/verify-email', { token })).toBe('link_invalid');
});

test('an address in other case or with a stray space is the same account', async () => {
  const email = await newSignUp();
  const retyped = `${email.toUpperCase()} `;

  expect(await new Device().outcome('POST /auth/sign-up', form({ email: retyped }))).toBe(
    'account_exists',
  );
  expect((await (await signedInDevice(retyped)).get('/me/profile')).email).toBe(email);
});

test('the same sign-up sent five times at once makes one account', async () => {
  const body = form();
  const answers = await Promise.all(
    Array.from({ length: 5 }, () => new Device().send('POST /auth/sign-up', body)),
  );

  expect(tally(answers)).toEqual({ 201: 1, account_exists: 4 });
});

test.each([
  [{ password: 'x7#kq' }, 'password', 'too_short'],
  [{ password: 'Password123' }, 'password', 'too_common'],
  [{ acceptTerms: false }, 'acceptTerms', 'required'],
  [{ acceptPrivacy: false }, 'acceptPrivacy', 'required'],
  [{ email: 'awa@' }, 'email', 'invalid_email'],
])('signing up with %j is refused by field', async (changes, field, code) => {
  const { status, body } = await new Device().send('POST /auth/sign-up', form(changes));

  expect([status, body.errors[field].code]).toEqual([400, code]);
});

test('a sign-up keeps its language, claims no rights, and stores an Argon2id hash', async () => {
  const body = form({ language: 'fr', isAdmin: true });
  const { id } = await new Device().post('/auth/sign-up', body);

  const profile = await (await signedInDevice(body.email)).get('/me/profile');
  expect(profile).toMatchObject({ language: 'fr', isAdmin: false });
  const [account] = await sql('identity', 'SELECT password_hash FROM accounts WHERE id = $1', [id]);
  expect(account.password_hash).toMatch(/^\$argon2id\$/);
});

test('the wait between resends grows from 60 to 300 seconds, and the server enforces it', async () => {
  const email = await newSignUp();
  const device = await signedInDevice(email);
  const cooldowns = [];
  for (let resends = 0; resends < 10; resends++) {
    await sql(
      'identity',
      `UPDATE accounts SET verification_resent_at = now() - interval '5 minutes' WHERE email = $1`,
      [email],
    );
    cooldowns.push((await device.post('/auth/resend-verification')).cooldownSeconds);
  }

  expect(cooldowns).toEqual([60, 90, 120, 150, 180, 210, 240, 270, 300, 300]);
  expect(await device.outcome('POST /auth/resend-verification')).toBe('rate_limited');
  await eventually(async () => expect(await mailTo(email)).toHaveLength(11));
});
