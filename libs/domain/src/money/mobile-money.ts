export const MOBILE_PROVIDERS = ['mtn_mobile_money', 'orange_money'] as const;
export type MobileProvider = (typeof MOBILE_PROVIDERS)[number];

const UNSEEN = /[\s\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
const FIRST_TO_LAST_LETTER_OR_DIGIT = /[\p{L}\p{N}](?:.*[\p{L}\p{N}])?/u;

/**
 * The form in which references are compared: without case, spaces, invisible characters or the
 * punctuation around it, which comes along when it is pasted from an SMS. It may be empty.
 */
export function canonicalReference(reference: string): string {
  const seen = reference.normalize('NFKC').replace(UNSEEN, '').toUpperCase();
  return FIRST_TO_LAST_LETTER_OR_DIGIT.exec(seen)?.[0] ?? '';
}

/** A letter of another alphabet could make a used reference look new. */
export const isPlainReference = (reference: string): boolean =>
  /^[!-~]*$/.test(canonicalReference(reference));
