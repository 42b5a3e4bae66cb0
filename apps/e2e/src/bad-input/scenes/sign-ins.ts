import { randomInt } from 'node:crypto';
import type { ById } from '@sanaga/contracts';
import {
  addAuthenticator,
  authenticatorCode,
  Device,
  newCustomer,
  signedInDevice,
  TEST_PASSWORD,
  textedCode,
} from '@sanaga/testing';
import { byNewcomer, CONFIRMED } from './accounts.js';
import { firstOf } from './cast.js';
import { about, type Scene, type Scenes } from './scene.js';

const withCookiesOf = ({ cookies }: Device, body?: object): Scene => ({
  headers: { cookie: [...cookies].map((pair) => pair.join('=')).join('; ') },
  body,
});

async function protectedUser() {
  const caller = await newCustomer();
  return { caller, ...(await addAuthenticator(caller)) };
}

async function enrollingPhone() {
  const [caller, phone] = [await newCustomer(), `+23767${randomInt(1e6, 1e7)}`];
  const enrolment = { ...CONFIRMED, factorType: 'phone', phone };
  const { id } = await caller.post<ById>('/me/second-factors', enrolment);
  return { caller, id, code: await textedCode(phone) };
}

async function halfSignedIn({ email }: { email: string }, body?: object): Promise<Scene> {
  const device = new Device();
  await device.send('POST /auth/sign-in', { email, password: TEST_PASSWORD });
  return { ...withCookiesOf(device, body), isKept: true };
}

export const SIGN_IN_SCENES: Scenes = {
  signIn: ({ customer }) => ({ body: { email: customer.email, password: TEST_PASSWORD } }),
  refresh: async ({ customer }) => withCookiesOf(await signedInDevice(customer.email)),
  resume: async ({ customer }) => withCookiesOf(await signedInDevice(customer.email)),
  signOut: async ({ customer }) => withCookiesOf(await signedInDevice(customer.email)),
  signOutOtherDevices: byNewcomer(),
  async signOutDevice() {
    const caller = await newCustomer();
    await signedInDevice(caller.email);
    return about(await firstOf(caller, '/me/devices'), { caller });
  },

  enrolSecondFactor: byNewcomer(CONFIRMED),
  async resendEnrolmentCode() {
    const { caller, id } = await enrollingPhone();
    return about({ id }, { caller });
  },
  async confirmSecondFactor() {
    const { caller, id, code } = await enrollingPhone();
    return about({ id }, { caller, body: { code } });
  },
  async removeSecondFactor() {
    const { caller, factorId } = await protectedUser();
    return about({ id: factorId }, { caller, body: CONFIRMED });
  },
  async replaceRecoveryCodes() {
    return { caller: (await protectedUser()).caller, body: CONFIRMED, isKept: true };
  },
  resetSecondFactors: async () => about((await protectedUser()).caller),
  listSignInFactors: async () => halfSignedIn((await protectedUser()).caller),
  async sendSignInCode() {
    const { caller, id, code } = await enrollingPhone();
    await caller.post(`/me/second-factors/${id}/confirm`, { code });
    return halfSignedIn(caller, { factorId: id });
  },
  async passSecondFactor() {
    const { caller, factorId, secret } = await protectedUser();
    return halfSignedIn(caller, { factorId, code: authenticatorCode(secret, 1) });
  },
  async passWithRecoveryCode() {
    const { caller, recoveryCodes } = await protectedUser();
    return halfSignedIn(caller, { code: recoveryCodes[0] });
  },
};
