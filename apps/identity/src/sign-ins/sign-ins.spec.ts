import {
  Device,
  newCustomer,
  signedInDevice,
  sql,
  tally,
  TEST_PASSWORD,
  uniqueEmail,
} from '@sanaga/testing';

const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';

async function signedIn() {
  const { id, email } = await newCustomer();
  return { id, email, device: await signedInDevice(email) };
}

const letTimePass = (userId: string, interval: string) =>
  sql(
    'identity',
    `WITH moved AS (
       UPDATE sign_ins SET created_at = created_at - $2::interval, expires_at = expires_at - $2::interval
       WHERE user_id = $1 RETURNING id)
     UPDATE refresh_tokens SET created_at = created_at - $2::interval, retired_at = retired_at - $2::interval
     WHERE sign_in_id IN (SELECT id FROM moved)`,
    [userId, interval],
  );

test('a wrong password and an unknown address get the same answer', async () => {
  const { email } = await newCustomer();
  const device = new Device();

  expect(await device.outcome('POST /auth/sign-in', { email, password: 'wrong' })).toBe(
    'invalid_credentials',
  );
  expect(
    await device.outcome('POST /auth/sign-in', { email: uniqueEmail(), password: TEST_PASSWORD }),
  ).toBe('invalid_credentials');
});

test('resuming is refreshing, except that having no cookie is no error', async () => {
  const { id, device } = await signedIn();
  const before = device.cookies.get('sanaga_refresh');

  expect(await device.post('/auth/resume')).toMatchObject({ session: { user: { id } } });
  expect(device.cookies.get('sanaga_refresh')).not.toBe(before);

  const stolen = device.copy();
  await device.post('/auth/sign-out');
  expect(await device.post('/auth/resume')).toEqual({ session: null });
  expect(await stolen.outcome('POST /auth/resume')).toBe('unauthenticated');
  expect(await device.outcome('POST /auth/refresh')).toBe('unauthenticated');
});

test('the refresh token travels only in a cookie that scripts and other sites cannot use', async () => {
  const { device } = await signedIn();
  const before = device.cookies.get('sanaga_refresh');

  const { headers, body } = await device.send('POST /auth/refresh');

  expect(Object.keys(body)).toEqual(['accessToken', 'expiresIn', 'user']);
  const guarded = expect.arrayContaining(['HttpOnly', 'SameSite=Strict', 'Path=/api/v1/auth']);
  expect(headers.getSetCookie().map((cookie) => cookie.split('; '))).toEqual([guarded, guarded]);
  expect(device.cookies.get('sanaga_refresh')).not.toBe(before);
});

test.each([0, 1, 2])(
  'three tabs refresh at once, and the cookie of tab %i lives on',
  async (last) => {
    const { id, device } = await signedIn();
    const tabs = [device.copy(), device.copy(), device.copy()];

    expect(tally(await Promise.all(tabs.map((tab) => tab.send('POST /auth/refresh'))))).toEqual({
      200: 3,
    });

    for (const tab of tabs) expect(await tab.outcome('GET /me/profile')).toBe(200);
    await letTimePass(id, '15 minutes');
    expect(await tabs[last]?.outcome('POST /auth/refresh')).toBe(200);
  },
);

test('a slow tab that two refreshes have overtaken stays signed in', async () => {
  const { id, device } = await signedIn();
  const slowTab = device.copy();
  await device.post('/auth/refresh');
  await device.post('/auth/refresh');

  expect(await slowTab.outcome('POST /auth/refresh')).toBe(200);
  await letTimePass(id, '15 minutes');
  expect(await slowTab.outcome('POST /auth/refresh')).toBe(200);
});

test('a refresh whose reply was lost can be repeated hours later', async () => {
  const { id, device } = await signedIn();
  await device.copy().post('/auth/refresh');
  await letTimePass(id, '3 hours');

  expect(await device.outcome('POST /auth/refresh')).toBe(200);
  expect(await device.outcome('POST /auth/refresh')).toBe(200);
});

test('a token used after its successor ends the sign-in for both holders', async () => {
  const { id, device } = await signedIn();
  const stolen = device.copy();
  await device.post('/auth/refresh');
  await device.post('/auth/refresh');
  await letTimePass(id, '1 minute');

  expect(await stolen.outcome('POST /auth/refresh')).toBe('unauthenticated');
  expect(await device.outcome('POST /auth/refresh')).toBe('unauthenticated');
});

test('two holders of one cookie cannot both keep refreshing', async () => {
  const { id, device } = await signedIn();
  const stolen = device.copy();
  await stolen.post('/auth/refresh');
  await device.post('/auth/refresh');
  await letTimePass(id, '15 minutes');
  await stolen.post('/auth/refresh');
  await letTimePass(id, '1 minute');

  expect(await device.outcome('POST /auth/refresh')).toBe('unauthenticated');
  expect(await stolen.outcome('POST /auth/refresh')).toBe('unauthenticated');
});

test.each(['cookie', 'access token'])(
  'signing out with the %s alone ends the sign-in',
  async (held) => {
    const { device } = await signedIn();
    await device.get('/me/profile');

    await (held === 'cookie' ? device.copy() : new Device(device.token)).post('/auth/sign-out');

    expect(await device.outcome('GET /me/profile')).toBe('unauthenticated');
    expect(await device.outcome('POST /auth/refresh')).toBe('unauthenticated');
  },
);

test('a sign-in ends after the session timeout, however often it is refreshed', async () => {
  const { id, email, device } = await signedIn();
  await device.patch('/me/security', { sessionTimeout: 2 });
  const later = await signedInDevice(email);

  await letTimePass(id, '110 minutes');
  expect(await device.outcome('POST /auth/refresh')).toBe(200);
  await letTimePass(id, '11 minutes');

  expect(await device.outcome('POST /auth/refresh')).toBe('unauthenticated');
  expect(await later.outcome('GET /me/profile')).toBe('unauthenticated');
});

test('changing the session timeout does not restart it', async () => {
  const { id, device } = await signedIn();
  await device.patch('/me/security', { sessionTimeout: 2 });
  await letTimePass(id, '110 minutes');

  await device.patch('/me/security', { sessionTimeout: 3 });
  await letTimePass(id, '71 minutes');

  expect(await device.outcome('POST /auth/refresh')).toBe('unauthenticated');
});

test.each([0, 721, 1.5])('a session timeout of %d hours is refused', async (sessionTimeout) => {
  const { device } = await signedIn();

  expect(await device.outcome('PATCH /me/security', { sessionTimeout })).toBe('validation_failed');
});

test('a user sees their devices and signs one out, which nobody else can', async () => {
  const [{ email, device }, stranger] = [await signedIn(), await signedIn()];
  const laptop = new Device();
  await laptop.send(
    'POST /auth/sign-in',
    { email, password: TEST_PASSWORD },
    { 'user-agent': FIREFOX },
  );

  const [newest, current] = await device.list('/me/devices');
  expect([newest, current]).toMatchObject([
    { device: 'Firefox, Linux', isCurrent: false },
    { isCurrent: true },
  ]);
  expect(await stranger.device.outcome(`DELETE /me/devices/${newest.id}`)).toBe('not_found');
  expect(await laptop.outcome('GET /me/profile')).toBe(200);
  expect(await device.outcome(`DELETE /me/devices/${newest.id}`)).toBe(204);
  expect(await laptop.outcome('GET /me/profile')).toBe('unauthenticated');

  await device.post('/me/devices/sign-out-others');
  expect(await device.list('/me/devices')).toMatchObject([{ isCurrent: true }]);
});

test('a sign-in is reported only while login notifications are on', async () => {
  const { id, email, device } = await signedIn();
  const notices = () =>
    sql(
      'identity',
      `SELECT FROM outbox WHERE person_id = $1 AND event->>'type' = 'identity.new-sign-in-noticed'`,
      [id],
    );
  expect(await notices()).toHaveLength(2);

  await device.patch('/me/security', { loginNotifications: false });
  await signedInDevice(email);

  expect(await notices()).toHaveLength(2);
});
