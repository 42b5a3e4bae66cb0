import { ApiClient, Device, newAdmin, signedInDevice, sql } from '@sanaga/testing';
import { createLocalJWKSet, decodeProtectedHeader, jwtVerify, UnsecuredJWT, decodeJwt } from 'jose';

const keySet = () => new ApiClient().get('/auth/.well-known/jwks.json');

test('after a rotation, new tokens use the new key and earlier ones still work', async () => {
  const admin = await newAdmin();

  await admin.post('/admin/signing-keys/rotate', {});

  const device = await signedInDevice(admin.email);
  const published = await keySet();
  const { protectedHeader } = await jwtVerify(device.token ?? '', createLocalJWKSet(published));
  expect(protectedHeader).toEqual({ alg: 'ES256', kid: published.keys[0].kid });
  expect(protectedHeader.kid).not.toBe(decodeProtectedHeader(admin.accessToken ?? '').kid);
  expect(await device.outcome('GET /me/profile')).toBe(200);
  expect((await admin.send('GET /me/profile')).status).toBe(200);
});

test('a withdrawn key stops working, and its holders stay signed in by refreshing', async () => {
  const device = await signedInDevice((await newAdmin()).email);
  const earlier = new Device(device.token);

  await device.post('/admin/signing-keys/rotate', { withdrawOldKeys: true });

  await device.post('/auth/refresh');
  expect(await device.outcome('GET /me/profile')).toBe(200);
  expect(await earlier.outcome('GET /me/profile')).toBe('unauthenticated');
});

test('no private key is published or stored in the clear', async () => {
  const stored = await sql('identity', 'SELECT * FROM signing_keys');

  expect(JSON.stringify(stored)).not.toContain('PRIVATE KEY');
  expect((await keySet()).keys[0]).not.toHaveProperty('d');
});

test('a token without a signature is refused', async () => {
  const { accessToken = '' } = await newAdmin();
  const unsigned = new UnsecuredJWT(decodeJwt(accessToken)).encode();

  expect(await new Device(unsigned).outcome('GET /me/profile')).toBe('unauthenticated');
});
