import assert from 'node:assert/strict';
import type { RecoveryCodes } from '@sanaga/contracts';
import { TOTP } from 'otpauth';
import { TEST_PASSWORD } from './accounts.js';
import type { ApiClient } from './api-client.js';
import { eventually } from './eventually.js';
import { stack } from './stack/stack.js';

/** A code works once, so the one that follows an enrolment needs `stepsAhead` 1. */
export const authenticatorCode = (secret: string, stepsAhead = 0): string =>
  new TOTP({ secret }).generate({ timestamp: Date.now() + stepsAhead * 30_000 });

export async function addAuthenticator(user: ApiClient) {
  const { id, secret } = await user.post<{ id: string; secret: string }>('/me/second-factors', {
    factorType: 'totp',
    currentPassword: TEST_PASSWORD,
  });
  const { recoveryCodes } = await user.post<RecoveryCodes>(`/me/second-factors/${id}/confirm`, {
    code: authenticatorCode(secret),
  });
  return { factorId: id, secret, recoveryCodes };
}

/** Waits for the `nth` text to a phone (E.164), counting from 1, and returns its code. */
export function textedCode(phone: string, nth = 1): Promise<string> {
  return eventually(async () => {
    const inbox = await fetch(`${stack.sandboxUrl}/twilio/inbox?to=${encodeURIComponent(phone)}`);
    const { messages } = (await inbox.json()) as { messages: { body: string }[] };
    const [code] = messages.at(-nth)?.body.match(/\d{6}/) ?? [];
    assert(code, `${phone} got no text number ${nth}`);
    return code;
  });
}
