import {
  Device,
  eventually,
  mailedToken,
  mailTo,
  newCustomer,
  newSignUp,
  signedInDevice,
  TEST_PASSWORD,
  uniqueEmail,
} from '@sanaga/testing';

async function askToMove(device: Device, newEmail = uniqueEmail()) {
  await device.post('/me/email', { newEmail, currentPassword: TEST_PASSWORD });
  return { newEmail, token: await mailedToken(newEmail, '/confirm-email-change') };
}

test('an address changes only once the new one is confirmed, and the old one is told', async () => {
  const { email } = await newCustomer();
  const device = await signedInDevice(email);
  await device.post('/auth/forgot-password', { email });
  const reset = { token: await mailedToken(email, '/reset-password'), password: TEST_PASSWORD };
  const { newEmail, token } = await askToMove(device);
  expect((await device.get('/me/profile')).email).toBe(email);
  expect((await device.get('/me/security')).pendingEmail).toBe(newEmail);

  await new Device().post('/auth/confirm-email-change', { token, password: TEST_PASSWORD });

  expect(await device.outcome('GET /me/profile')).toBe('unauthenticated');
  expect(await device.outcome('POST /auth/confirm-email-change', { token })).toBe(204);
  expect((await (await signedInDevice(newEmail)).get('/me/security')).pendingEmail).toBeNull();
  expect(await device.outcome('POST /auth/reset-password', reset)).toBe('link_invalid');
  await eventually(async () =>
    expect((await mailTo(email)).map(({ Text }) => Text).join()).toContain(newEmail),
  );
});

test('a change needs the password and a free address, and replaces the one asked for before', async () => {
  const [{ email }, other] = [await newCustomer(), await newCustomer()];
  const device = await signedInDevice(email);
  const confirm = (token: unknown) => device.outcome('POST /auth/confirm-email-change', { token });

  expect(
    await device.outcome('POST /me/email', { newEmail: uniqueEmail(), currentPassword: 'x' }),
  ).toBe('current_password_incorrect');
  expect(
    await device.outcome('POST /me/email', {
      newEmail: other.email,
      currentPassword: TEST_PASSWORD,
    }),
  ).toBe('account_exists');
  const [first, second] = [await askToMove(device), await askToMove(device)];
  expect(await confirm(first.token)).toBe('link_invalid');
  await newSignUp(second.newEmail);
  expect(await confirm(second.token)).toBe('account_exists');
});
