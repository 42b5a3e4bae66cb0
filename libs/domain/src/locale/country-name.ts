// Apart from the list of countries, so that a page can name one without the telephone metadata.
export function countryName(code: string, locale: string): string {
  return new Intl.DisplayNames(locale, { type: 'region' }).of(code) ?? code;
}
