export const MOBILE_PROVIDERS = ['mtn_mobile_money', 'orange_money'] as const;
export type MobileProvider = (typeof MOBILE_PROVIDERS)[number];

/** Two references are the same if they differ only by case, spaces or invisible marks. */
export const canonicalReference = (reference: string): string =>
  reference.replace(/[\s\p{Cf}]/gu, '').toUpperCase();
