/** What customers and agents may read: screens, emails, text messages and receipts. */
export const LANGUAGES = ['en', 'fr', 'es', 'de', 'it'] as const;
export type Language = (typeof LANGUAGES)[number];

/** What admins read and write: their own screens and exports, the legal texts and the contract. */
export const CONTENT_LANGUAGES = ['en', 'fr'] as const satisfies Language[];
export type ContentLanguage = (typeof CONTENT_LANGUAGES)[number];

export const contentLanguageOf = (language: Language): ContentLanguage =>
  CONTENT_LANGUAGES.find((each) => each === language) ?? 'en';

/** The texts of catalogue content that vary by language. */
export interface Wording {
  name?: string;
  label?: string;
  description?: string;
  placeholder?: string;
}

/** Content is written in English, and may carry its wording in other languages. */
export interface Translatable {
  translations?: Partial<Record<string, Wording>>;
}

export function localize<Content extends Translatable>(
  content: Content,
  language: string,
): Content {
  return { ...content, ...content.translations?.[language] };
}
