import { randomInt } from 'node:crypto';
import {
  addAuthenticator,
  authenticatorCode,
  Device,
  mailedToken,
  newCustomer,
  signedInDevice,
  sql,
  tally,
  TEST_PASSWORD,
  textedCode,
} from '@sanaga/testing';

const currentPassword = TEST_PASSWORD;

async function protectedUser() {
  const user = await newCustomer();
  return { user, email: user.email, ...(await addAuthenticator(user)) };
}

async function halfSignedIn(email: string, password = TEST_PASSWORD) {
  const device = new Device();
  expect(await device.outcome('POST /auth/sign-in', { email, password })).toBe(
    'second_factor_required',
  );
  return device;
}

test('with an authenticator, the password alone gives no access token', async () => {
  const { email, factorId, secret } = await protectedUser();
  const device = await halfSignedIn(email);
  const verify = (code: string) =>
    device.outcome('POST /auth/second-factor/verify', { factorId, code });

  expect(await device.outcome('POST /auth/refresh')).toBe('second_factor_required');
  expect(await device.get('/auth/second-factor')).toMatchObject({
    items: [{ id: factorId, factorType: 'totp' }],
    recoveryCodesLeft: 10,
  });
  expect(await verify(authenticatorCode(secret, 5))).toBe('invalid_code');
  expect(device.token).toBeUndefined();

  expect(await verify(authenticatorCode(secret, 1).replace(/^.../, '$& '))).toBe(200);
  expect((await device.get('/me/security')).twoFactorEnabled).toBe(true);
  expect(await device.outcome('POST /auth/refresh')).toBe(200);
});

test('one authenticator code signs in one device', async () => {
  const { email, factorId, secret } = await protectedUser();
  const devices = [await halfSignedIn(email), await halfSignedIn(email)];
  const body = { factorId, code: authenticatorCode(secret, 1) };

  const answers = await Promise.all(
    devices.map((each) => each.send('POST /auth/second-factor/verify', body)),
  );

  expect(tally(answers)).toEqual({ 200: 1, invalid_code: 1 });
});

test("someone else's factor and recovery code open nothing", async () => {
  const [victim, other] = [await protectedUser(), await protectedUser()];
  const device = await halfSignedIn(victim.email);
  const answer = { factorId: other.factorId, code: authenticatorCode(other.secret, 1) };

  expect(await device.outcome('POST /auth/second-factor/verify', answer)).toBe('not_found');
  expect(
    await device.outcome('POST /auth/second-factor/recover', { code: other.recoveryCodes[0] }),
  ).toBe('invalid_code');
  expect(
    (
      await other.user.send(`POST /me/second-factors/${victim.factorId}/remove`, {
        currentPassword,
      })
    ).status,
  ).toBe(404);
});

test('a factor counts once it is confirmed, and the first signs other devices out', async () => {
  const { id, email } = await newCustomer();
  const device = await signedInDevice(email);
  expect(await device.outcome('POST /me/second-factors', { factorType: 'totp' })).toBe(
    'current_password_incorrect',
  );
  const factor = await device.post('/me/second-factors', { factorType: 'totp', currentPassword });
  const other = await signedInDevice(email);
  const confirm = (code: string) =>
    device.outcome(`POST /me/second-factors/${factor.id}/confirm`, { code });

  expect(await confirm('１２３４５６')).toBe('invalid_code');
  expect(await confirm(authenticatorCode(factor.secret))).toBe(200);

  expect(new URL(factor.otpauthUri).searchParams.get('secret')).toBe(factor.secret);
  expect(await other.outcome('GET /me/profile')).toBe('unauthenticated');
  expect(await device.outcome('GET /me/profile')).toBe(200);
  const stored = await sql('identity', 'SELECT * FROM second_factors WHERE user_id = $1', [id]);
  expect(JSON.stringify(stored)).not.toContain(factor.secret);
});

test('a phone is confirmed, and then signs in, with texted codes that work once and expire', async () => {
  const user = await newCustomer({ countryOfResidence: 'CM' });
  const local = `67${randomInt(1e6, 1e7)}`;
  const phone = `+237${local}`;
  const { id: factorId } = await user.post('/me/second-factors', {
    factorType: 'phone',
    phone: local,
    currentPassword,
  });
  const first = await textedCode(phone);
  await user.post(`/me/second-factors/${factorId}/confirm`, { code: first });
  const device = await halfSignedIn(user.email);
  const verify = (code: string) =>
    device.outcome('POST /auth/second-factor/verify', { factorId, code });

  expect(await verify(first)).toBe('invalid_code');
  await device.post('/auth/second-factor/send-code', { factorId });
  const second = await textedCode(phone, 2);
  await sql('identity', 'UPDATE second_factors SET code_expires_at = now() WHERE id = $1', [
    factorId,
  ]);
  expect(await verify(second)).toBe('invalid_code');
  await device.post('/auth/second-factor/send-code', { factorId });
  expect(await verify(await textedCode(phone, 3))).toBe(200);
});

test('a recovery code works once, and new codes replace the old', async () => {
  const { user, email, recoveryCodes } = await protectedUser();
  const recover = async (code?: string) =>
    (await halfSignedIn(email)).outcome('POST /auth/second-factor/recover', { code });

  expect(await recover(recoveryCodes[0]?.toLowerCase())).toBe(200);
  expect(await recover(recoveryCodes[0])).toBe('invalid_code');
  const renewed = await user.post('/me/recovery-codes', { currentPassword });
  expect(await recover(recoveryCodes[1])).toBe('invalid_code');
  expect(await recover(renewed.recoveryCodes[0])).toBe(200);
});

test('a password reset does not get round the second factor', async () => {
  const { email } = await protectedUser();
  const device = new Device();
  await device.post('/auth/forgot-password', { email });
  const password = 'a-brand-new-passphrase';
  await device.post('/auth/reset-password', {
    token: await mailedToken(email, '/reset-password'),
    password,
  });

  expect(await device.outcome('POST /auth/refresh')).toBe('unauthenticated');
  expect(await device.outcome('POST /auth/sign-in', { email, password })).toBe(
    'second_factor_required',
  );
});

test('removing the last factor takes the password, and takes the recovery codes with it', async () => {
  const { user, email, factorId } = await protectedUser();
  const remove = `/me/second-factors/${factorId}/remove`;

  expect((await user.send(`POST ${remove}`, {})).body.code).toBe('current_password_incorrect');
  await user.post(remove, { currentPassword });

  expect(await (await signedInDevice(email)).get('/me/second-factors')).toEqual({
    items: [],
    recoveryCodesLeft: 0,
  });
});
