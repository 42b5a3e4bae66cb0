import { adminActed } from '@sanaga/contracts';
import {
  addAuthenticator,
  mailAbout,
  newAdmin,
  newCustomer,
  recordedEvents,
  signedInDevice,
} from '@sanaga/testing';

test('a reset lets a user in without a code, signs them out, tells them and is audited once', async () => {
  const [admin, user] = await Promise.all([newAdmin(), newCustomer()]);
  await addAuthenticator(user);

  await admin.post(`/admin/users/${user.id}/reset-second-factors`);
  await admin.post(`/admin/users/${user.id}/reset-second-factors`);

  expect((await user.send('GET /me/profile')).status).toBe(401);
  const device = await signedInDevice(user.email);
  expect(await device.get('/me/second-factors')).toEqual({ items: [], recoveryCodesLeft: 0 });
  await mailAbout(user.email, 'An authenticator app was removed from your account');
  const logged = await recordedEvents([adminActed], [admin.id]);
  expect(logged.map(({ data }) => data.action)).toEqual(['user.second-factors-reset']);
});

test('an admin cannot reset their own second factors', async () => {
  const admin = await newAdmin();

  const { body } = await admin.send(`POST /admin/users/${admin.id}/reset-second-factors`);

  expect(body.code).toBe('self_review');
});
