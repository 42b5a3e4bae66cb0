import { mask } from '@sanaga/service-kit';

const MAX_LENGTH = 500;
/** Providers write a phone number without its plus, and some group its digits. */
const LONG_NUMBER = /\b\d(?: ?\d){7,}\b/g;

/** Joins the parts of a provider's explanation, without the addresses and numbers it may quote. */
export function providerReason(...parts: unknown[]): string {
  const texts = parts.filter((part) => typeof part === 'string' || typeof part === 'number');
  return mask(texts.join(': ')).replace(LONG_NUMBER, '[number]').slice(0, MAX_LENGTH);
}
