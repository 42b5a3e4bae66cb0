import { LANGUAGES, type Language } from '@sanaga/domain';
import Negotiator from 'negotiator';

/** The language that an Accept-Language header ranks highest among those of the site. */
export function acceptedLanguage(header?: string): Language {
  // Given our languages to choose from, Negotiator would answer "en-GB,fr" with the exact match, fr.
  const tags = new Negotiator({ headers: { 'accept-language': header } }).languages();
  const known = tags.flatMap((tag) =>
    LANGUAGES.filter((language) => language === tag.toLowerCase().split('-')[0]),
  );
  return known[0] ?? 'en';
}
