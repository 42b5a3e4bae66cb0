import { LANGUAGES, type Language } from '@sanaga/domain';

/** The language that an Accept-Language header ranks highest among those of the site. */
export function acceptedLanguage(header = ''): Language {
  const offers = header.split(',').flatMap((range) => {
    const [code] = range.trim().toLowerCase().split(/[-; ]/);
    const language = LANGUAGES.find((known) => known === code);
    const weight = Number(/;\s*q=([\d.]+)/i.exec(range)?.[1] ?? 1);
    return language && weight > 0 ? [{ language, weight }] : [];
  });
  return offers.toSorted((a, b) => b.weight - a.weight)[0]?.language ?? 'en';
}
