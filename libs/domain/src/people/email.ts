import { withoutInvisible } from './invisible.js';

/** A URL would read ASCII punctuation as a port or a path, and drop it. */
const HOST_NAME = /^[a-z\d.\P{ASCII}-]+$/u;

function inPunycode(domain: string): string {
  if (!/\P{ASCII}/u.test(domain) || !HOST_NAME.test(domain)) return domain;
  try {
    return new URL(`https://${domain}`).hostname;
  } catch {
    return domain;
  }
}

/** The one spelling under which an address is stored and looked up. It does not validate. */
export const normalizeEmail = (typed: string): string =>
  withoutInvisible(typed)
    .trim()
    .toLowerCase()
    .normalize('NFC')
    .replace(/(?<=@)[^@]+$/, inPunycode);
