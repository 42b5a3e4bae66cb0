export const MOBILE_PROVIDERS = ['mtn_mobile_money', 'orange_money'] as const;
export type MobileProvider = (typeof MOBILE_PROVIDERS)[number];

/** Two references are the same if they differ only by case, spaces or invisible marks. */
export const canonicalReference = (reference: string): string =>
  reference
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toUpperCase();

/** A letter of another alphabet could make a used reference look new. */
export const isPlainReference = (reference: string): boolean =>
  /^[!-~]*$/.test(canonicalReference(reference));
