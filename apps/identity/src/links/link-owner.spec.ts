import {
  Device,
  mailAbout,
  mailedLink,
  mailedToken,
  newCustomer,
  newSignUp,
  signedInDevice,
  TEST_PASSWORD,
  uniqueEmail,
} from '@sanaga/testing';

const OWN_PASSWORD = 'okok-and-bobolo-77';

async function unverifiedAccount() {
  const email = await newSignUp();
  const device = await signedInDevice(email);
  return { email, device, token: await mailedToken(email, '/verify-email') };
}

async function askToMove(device: Device) {
  const newEmail = uniqueEmail();
  await device.post('/me/email', { newEmail, currentPassword: TEST_PASSWORD });
  return { newEmail, token: await mailedToken(newEmail, '/confirm-email-change') };
}

test('a link verifies only together with its own account’s sign-in or password', async () => {
  const { email, device, token } = await unverifiedAccount();
  const somebodyElse = await signedInDevice((await newCustomer()).email);
  const signedOut = await signedInDevice(email);
  await signedOut.post('/auth/sign-out');
  const verify = (by: Device, password?: string) =>
    by.outcome('POST /auth/verify-email', { token, password });

  expect(await verify(new Device())).toBe('link_needs_owner');
  expect(await verify(somebodyElse)).toBe('link_needs_owner');
  expect(await verify(signedOut)).toBe('link_needs_owner');
  expect(await verify(new Device(), OWN_PASSWORD)).toBe('current_password_incorrect');
  expect((await device.get('/me/profile')).emailVerified).toBe(false);

  expect(await verify(new Device(), TEST_PASSWORD)).toBe(204);
  expect((await device.get('/me/profile')).emailVerified).toBe(true);
});

test.each(['claim-account', 'reset-password'])(
  'whoever reads the mail takes an unverified account by %s, and its maker keeps nothing',
  async (route) => {
    const { email, device: stranger } = await unverifiedAccount();
    await stranger.patch('/me/profile', { phone: '+33612345678', whatsappNumber: '+33612345678' });
    await stranger.patch('/me/security', { loginNotifications: false, sessionTimeout: 720 });
    await stranger.patch('/me/preferences', { notificationsEnabled: false });
    const move = await askToMove(stranger);
    await new Device().post('/auth/forgot-password', { email });
    const path = route === 'claim-account' ? '/verify-email' : '/reset-password';
    const body = { token: await mailedToken(email, path), password: OWN_PASSWORD };

    await new Device().post(`/auth/${route}`, body);

    expect(await stranger.outcome('GET /me/profile')).toBe('unauthenticated');
    expect(await stranger.outcome('POST /auth/sign-in', { email, password: TEST_PASSWORD })).toBe(
      'invalid_credentials',
    );
    expect(await stranger.outcome('POST /auth/confirm-email-change', move)).toBe('link_invalid');
    const owner = await signedInDevice(email, OWN_PASSWORD);
    expect(await owner.get('/me/profile')).toMatchObject({
      emailVerified: true,
      phone: null,
      whatsappNumber: null,
    });
    expect(await owner.get('/me/security')).toMatchObject({
      loginNotifications: true,
      sessionTimeout: 24,
    });
    expect((await owner.get('/me/preferences')).notificationsEnabled).toBe(true);
  },
);

test('a verification link sets no password once the address is verified', async () => {
  const { device, token } = await unverifiedAccount();
  await device.post('/auth/verify-email', { token });

  expect(
    await new Device().outcome('POST /auth/claim-account', { token, password: OWN_PASSWORD }),
  ).toBe('link_invalid');
});

test('nobody gets an address by having its owner confirm an email change', async () => {
  const { email } = await newCustomer();
  const stranger = await signedInDevice(email);
  const { token } = await askToMove(stranger);

  expect(await new Device().outcome('POST /auth/confirm-email-change', { token })).toBe(
    'link_needs_owner',
  );
  expect((await stranger.get('/me/profile')).email).toBe(email);
});

test('changing the email signs out every device but the one that confirms', async () => {
  const { email } = await newCustomer();
  const [device, other] = [await signedInDevice(email), await signedInDevice(email)];
  const { newEmail, token } = await askToMove(device);

  await device.post('/auth/confirm-email-change', { token });

  expect(await other.outcome('GET /me/profile')).toBe('unauthenticated');
  expect((await device.get('/me/profile')).email).toBe(newEmail);
});

test('a cancelled email change can no longer be confirmed', async () => {
  const device = await signedInDevice((await newCustomer()).email);
  const { token } = await askToMove(device);

  expect(await device.outcome('DELETE /me/email')).toBe(204);

  expect((await device.get('/me/security')).pendingEmail).toBeNull();
  expect(await device.outcome('POST /auth/confirm-email-change', { token })).toBe('link_invalid');
});

test('a link names its account, but a mistyped new address does not learn the old one', async () => {
  const { email, device, token } = await unverifiedAccount();
  const move = await askToMove(device);
  const read = (body: object) => new Device().post('/auth/describe-link', body);

  expect(await read({ token, purpose: 'verify_email' })).toMatchObject({
    accountEmail: email,
    isDone: false,
  });
  expect(await read({ token: move.token, purpose: 'change_email' })).toMatchObject({
    accountEmail: `${email.slice(0, 2)}•••@example.test`,
    sentTo: move.newEmail,
  });
});

test('a link carries its mail’s language, and only a reset link is said to work once', async () => {
  const email = await newSignUp();
  const device = await signedInDevice(email);
  const { newEmail } = await askToMove(device);
  await device.post('/auth/forgot-password', { email });

  expect((await mailAbout(email, 'Verify')).Text).not.toContain('works once');
  expect((await mailAbout(newEmail, 'Confirm')).Text).not.toContain('works once');
  expect((await mailAbout(email, 'Reset')).Text).toContain('works once');
  expect((await mailedLink(email, '/verify-email')).searchParams.get('lang')).toBe('en');
});
