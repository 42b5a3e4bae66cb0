import type { FastifyRequest } from 'fastify';
import { setting } from '../setting.js';

const UUID_V4 = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/i;
const NOTE = /^[^']{0,160}$/;

type Party = Partial<Record<'partyIdType' | 'partyId', unknown>>;
type Asked = Partial<Record<string, unknown>> & { payer?: Party; payee?: Party };

const fits = (pattern: RegExp, value: unknown) => typeof value === 'string' && pattern.test(value);

const isWallet = (party?: Party) =>
  party?.partyIdType === 'MSISDN' && fits(/^237\d{9}$/, party.partyId);

/** MTN answers a malformed call with a bare 400. */
export function isWellFormed(operation: string, { headers, body }: FastifyRequest): boolean {
  const { amount, payer, payee, referenceIdToRefund, payerMessage, payeeNote } = body as Asked;
  const namesItsParty =
    operation === 'refund'
      ? fits(UUID_V4, referenceIdToRefund)
      : isWallet(operation === 'transfer' ? payee : payer);
  return (
    namesItsParty &&
    fits(UUID_V4, headers['x-reference-id']) &&
    fits(/^[1-9]\d*$/, amount) &&
    [payerMessage, payeeNote].every((note) => fits(NOTE, note ?? ''))
  );
}

/** The code of the 500 with which MTN answers a call that does not fit the account. */
export function misconfigurationOf({ method, headers, body }: FastifyRequest): string | undefined {
  if (headers['x-target-environment'] !== setting('MTN_TARGET_ENVIRONMENT')) {
    return 'NOT_ALLOWED_TARGET_ENVIRONMENT';
  }
  if (method === 'GET') return undefined;
  const registered = setting('PUBLIC_URL');
  const callbackUrl = headers['x-callback-url']?.toString() ?? registered;
  if (new URL(callbackUrl).hostname !== new URL(registered).hostname) {
    return 'INVALID_CALLBACK_URL_HOST';
  }
  return (body as Asked).currency === 'XAF' ? undefined : 'INVALID_CURRENCY';
}
