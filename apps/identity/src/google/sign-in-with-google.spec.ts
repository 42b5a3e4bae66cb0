import {
  addAuthenticator,
  Device,
  mailAbout,
  mailedToken,
  newCustomer,
  newSignUp,
  sharedAdmin,
  signedInDevice,
  sql,
  TEST_PASSWORD,
  uniqueEmail,
} from '@sanaga/testing';

const ACCEPTED = { acceptTerms: true, acceptPrivacy: true };

const hosted = (email = uniqueEmail()) => ({ email, hosted: 'on', given_name: 'Ŋgɔ' });

/** Fills in the sandbox's page, and returns the route that the browser is sent back to. */
async function visitGoogle(device: Device, person: Record<string, string>, start: object) {
  const { url } = await device.post('/auth/google/start', start);
  const answer = await fetch(`${url}&${new URLSearchParams(person)}`, { redirect: 'manual' });
  return `GET ${answer.headers.get('location')?.split('/api/v1')[1]}`;
}

async function comeBack(device: Device, route: string) {
  const { headers } = await device.send(route);
  return Object.fromEntries(new URLSearchParams(headers.get('location')?.replace('/auth?', '')));
}

async function continueWithGoogle(person: Record<string, string>, start: object = ACCEPTED) {
  const device = new Device();
  const { google, ...query } = await comeBack(device, await visitGoogle(device, person, start));
  const { body } = await device.send('POST /auth/refresh');
  return {
    device,
    outcome: google,
    returnTo: query.returnTo,
    query,
    user: body.user,
    refusal: body.code,
  };
}

test('a long name is cut between characters, never through one', async () => {
  const { user } = await continueWithGoogle({ ...hosted(), given_name: `a${'𠮷'.repeat(100)}` });

  expect(user.firstName).toBe(`a${'𠮷'.repeat(99)}`);
});

test('a newcomer gets an account only after accepting the legal documents', async () => {
  const person = hosted();

  expect(await continueWithGoogle(person, { acceptTerms: true })).toMatchObject({
    outcome: 'legal_acceptance_required',
    user: undefined,
  });
  expect(await continueWithGoogle(person, { ...ACCEPTED, language: 'fr' })).toMatchObject({
    outcome: 'signed_in',
    user: {
      email: person.email,
      firstName: 'Ŋgɔ',
      language: 'fr',
      emailVerified: true,
      legalAccepted: true,
      profileComplete: false,
    },
  });
});

test("a user is known by Google's subject, whatever their address becomes", async () => {
  const sub = uniqueEmail();
  const first = await continueWithGoogle({ ...hosted(), sub });

  expect((await continueWithGoogle({ ...hosted(), sub }, {})).user.id).toBe(first.user.id);
});

test('a verified account is linked, and keeps its password and its second factor', async () => {
  const customer = await newCustomer();

  expect((await continueWithGoogle(hosted(customer.email), {})).user.id).toBe(customer.id);
  await addAuthenticator(await signedInDevice(customer.email));
  expect((await continueWithGoogle(hosted(customer.email), {})).refusal).toBe(
    'second_factor_required',
  );
});

test('whoever registered the address without verifying it loses every way in', async () => {
  const email = await newSignUp();
  const squatter = await signedInDevice(email);
  const newEmail = uniqueEmail();
  await squatter.post('/me/email', { newEmail, currentPassword: TEST_PASSWORD });
  const token = await mailedToken(newEmail, '/confirm-email-change');

  expect((await continueWithGoogle(hosted(email))).user.emailVerified).toBe(true);

  expect(await squatter.outcome('POST /auth/refresh')).toBe('unauthenticated');
  expect(await squatter.outcome('POST /auth/sign-in', { email, password: TEST_PASSWORD })).toBe(
    'invalid_credentials',
  );
  expect(await squatter.outcome('POST /auth/confirm-email-change', { token })).toBe('link_invalid');
});

test('a typed name is kept, and the owner is told that the password is gone', async () => {
  const email = await newSignUp();
  const name = { firstName: 'Bouba', lastName: null, hasSingleName: true };
  await (await signedInDevice(email)).patch('/me/profile', name);

  const { user, query } = await continueWithGoogle({ ...hosted(email), family_name: 'Other' });

  expect(user).toMatchObject(name);
  expect(query.password).toBe('removed');
  await mailAbout(email, 'Your password was removed');
});

test('going through Google again replaces the browser’s sign-in', async () => {
  const person = hosted();
  const { device } = await continueWithGoogle(person);

  await comeBack(device, await visitGoogle(device, person, {}));

  await device.post('/auth/refresh');
  expect(await device.list('/me/devices')).toMatchObject([{ isCurrent: true }]);
});

test('an address that Google does not host opens no existing account, and is not verified', async () => {
  const { email } = await newCustomer();

  expect(await continueWithGoogle({ email })).toMatchObject({
    outcome: 'account_exists',
    user: undefined,
  });
  expect((await continueWithGoogle({ email: uniqueEmail() })).user.emailVerified).toBe(false);
});

test('a password reset shuts out a Google user who only claimed the address', async () => {
  const claimant = { email: uniqueEmail() };
  const owner = new Device();
  await continueWithGoogle(claimant);

  await owner.post('/auth/forgot-password', claimant);
  const token = await mailedToken(claimant.email, '/reset-password');
  await owner.post('/auth/reset-password', { token, password: TEST_PASSWORD });

  expect((await continueWithGoogle(claimant)).user).toBeUndefined();
});

test("Google's answer works once, and only in the browser that asked", async () => {
  const [device, other] = [new Device(), new Device()];
  const route = await visitGoogle(device, hosted(), ACCEPTED);
  const replay = device.copy();
  await other.post('/auth/google/start', ACCEPTED);

  expect((await comeBack(new Device(), route)).google).toBe('failed');
  expect((await comeBack(other, route)).google).toBe('failed');
  expect((await comeBack(device, route)).google).toBe('signed_in');
  expect((await comeBack(replay, route)).google).toBe('failed');
});

test('cancelling and being suspended are told apart from a failure', async () => {
  const { id, email } = await newCustomer();
  await (await sharedAdmin()).post(`/admin/users/${id}/suspend`);

  expect((await continueWithGoogle({ email: '', cancel: 'yes' })).outcome).toBe('cancelled');
  expect((await continueWithGoogle(hosted(email))).outcome).toBe('account_suspended');
});

test.each([
  ['/requests?status=pending', '/requests?status=pending'],
  ['//elsewhere.test', undefined],
  ['/\\elsewhere.test', undefined],
  ['/\t/elsewhere.test', undefined],
  ['https://elsewhere.test', undefined],
])('the way back %j becomes %j', async (returnTo, kept) => {
  expect((await continueWithGoogle(hosted(), { ...ACCEPTED, returnTo })).returnTo).toBe(kept);
});

test('an account without a password can set one only just after signing in', async () => {
  const person = hosted();
  const { device, user } = await continueWithGoogle(person);
  await sql(
    'identity',
    `UPDATE sign_ins SET created_at = now() - interval '11 minutes' WHERE user_id = $1`,
    [user.id],
  );
  const body = { newPassword: TEST_PASSWORD };

  expect(await device.outcome('POST /me/password', body)).toBe('recent_sign_in_required');
  expect(await (await continueWithGoogle(person)).device.outcome('POST /me/password', body)).toBe(
    204,
  );
});
