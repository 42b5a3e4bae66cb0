import { getCountries } from 'libphonenumber-js/min';
import { foldText } from '../people/names.js';
import { countryName } from './country-name.js';
import { LANGUAGES } from './language.js';

export const CAMEROON = 'CM';

/** ISO 3166-1 alpha-2 codes of every place that has a telephone prefix. */
export const countryCodes = (): readonly string[] => getCountries();

let codesByName: Map<string, string> | undefined;

/** Accepts a code in either case, or the country's name in one of the product's languages. */
export function toCountryCode(typed: string): string | undefined {
  codesByName ??= new Map(
    countryCodes().flatMap((code) =>
      [code, ...LANGUAGES.map((language) => countryName(code, language))].map(
        (name) => [foldText(name), code] as const,
      ),
    ),
  );
  return codesByName.get(foldText(typed));
}
