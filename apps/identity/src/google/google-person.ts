import { MAX_NAME_LENGTH, normalizeEmail, type PersonName } from '@sanaga/domain';
import { isEmail, isString } from 'class-validator';

export interface GooglePerson extends PersonName {
  subject: string;
  email: string;
  /** Google knows who holds an address today only if it hosts the mailbox. */
  ownsEmail: boolean;
}

function nameFrom(claim: unknown): string | null {
  const name = isString(claim) ? claim.replace(/[\p{Cc}\p{Cs}]/gu, '').trim() : '';
  // By code point, since PostgreSQL refuses half of a surrogate pair.
  return Array.from(name).slice(0, MAX_NAME_LENGTH).join('') || null;
}

export function toGooglePerson(claims: Record<string, unknown>): GooglePerson | undefined {
  const email = isString(claims.email) ? normalizeEmail(claims.email) : '';
  if (!isString(claims.sub) || !isEmail(email, { blacklisted_chars: '"' })) return undefined;
  const isHosted = email.endsWith('@gmail.com') || !!claims.hd;
  return {
    subject: claims.sub,
    email,
    ownsEmail: claims.email_verified === true && isHosted,
    firstName: nameFrom(claims.given_name),
    lastName: nameFrom(claims.family_name),
  };
}
