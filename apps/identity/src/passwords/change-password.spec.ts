import {
  Device,
  mailedToken,
  newCustomer,
  newSignUp,
  signedInDevice,
  sql,
  tally,
  TEST_PASSWORD,
  uniqueEmail,
} from '@sanaga/testing';

const NEW_PASSWORD = 'eru-et-bâton-de-manioc';

async function resetToken(email: string) {
  await new Device().post('/auth/forgot-password', { email });
  return mailedToken(email, '/reset-password');
}

const signIn = (email: string, password: string) =>
  new Device().outcome('POST /auth/sign-in', { email, password });

test('a reset link works once, replaces the password and ends every sign-in', async () => {
  const { email } = await newCustomer();
  const device = await signedInDevice(email);
  const body = { token: await resetToken(email), password: NEW_PASSWORD };

  const answers = await Promise.all(
    [1, 2, 3].map(() => new Device().send('POST /auth/reset-password', body)),
  );

  expect(tally(answers)).toEqual({ 204: 1, link_invalid: 2 });
  expect(await device.outcome('GET /me/profile')).toBe('unauthenticated');
  expect(await signIn(email, TEST_PASSWORD)).toBe('invalid_credentials');
  expect(await signIn(email, NEW_PASSWORD.normalize('NFD'))).toBe(200);
});

test('a weak password does not use the reset link up, and a reset verifies the address', async () => {
  const email = await newSignUp();
  const token = await resetToken(email);
  const device = new Device();

  expect(await device.outcome('POST /auth/reset-password', { token, password: 'qwerty' })).toBe(
    'validation_failed',
  );
  await device.post('/auth/reset-password', { token, password: NEW_PASSWORD });

  const { user } = await device.post('/auth/sign-in', { email, password: NEW_PASSWORD });
  expect(user.emailVerified).toBe(true);
});

test('asking for a reset does not tell whether the address has an account', async () => {
  expect(await new Device().outcome('POST /auth/forgot-password', { email: uniqueEmail() })).toBe(
    204,
  );
});

test('a password change needs the current one, and ends other sign-ins and open links', async () => {
  const { id, email } = await newCustomer();
  const [device, other] = [await signedInDevice(email), await signedInDevice(email)];
  const token = await resetToken(email);
  const change = (currentPassword?: string) =>
    device.outcome('POST /me/password', { currentPassword, newPassword: NEW_PASSWORD });

  expect(await change('wrong')).toBe('current_password_incorrect');
  expect(await change()).toBe('current_password_incorrect');
  expect(await change(TEST_PASSWORD)).toBe(204);

  expect(await device.outcome('GET /me/profile')).toBe(200);
  expect(await other.outcome('GET /me/profile')).toBe('unauthenticated');
  expect(await other.outcome('POST /auth/reset-password', { token, password: TEST_PASSWORD })).toBe(
    'link_invalid',
  );
  const notices = await sql(
    'identity',
    `SELECT FROM outbox WHERE person_id = $1 AND event->>'type' = 'identity.password-changed'`,
    [id],
  );
  expect(notices).toHaveLength(1);
});

test('a mailed token is stored neither in the links nor in the events', async () => {
  const { id, email } = await newCustomer();
  const token = await resetToken(email);

  const stored = await sql(
    'identity',
    'SELECT links::text, outbox::text FROM links JOIN outbox ON person_id = user_id WHERE user_id = $1',
    [id],
  );

  expect(stored).not.toHaveLength(0);
  expect(JSON.stringify(stored)).not.toContain(token);
});
