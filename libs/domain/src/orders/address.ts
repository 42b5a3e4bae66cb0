import type { FieldIssues } from '../forms/field-issue.js';
import { countryName } from '../locale/country-name.js';

export interface PostalAddress {
  name: string;
  attention?: string;
  recipientReference?: string;
  line1: string;
  line2?: string;
  city: string;
  region?: string;
  postalCode?: string;
  country: string;
}

const countries = (codes: string): Set<string> => new Set(codes.match(/[A-Z]{2}/g));

const NEEDS_REGION = countries('AU BR CA CN IN JP MX US');
const NEEDS_POSTAL_CODE = countries(`
  AD AR AT AU BE BG BR CA CH CN CY CZ DE DK EE ES FI FR GB GF GP GR HR HU IL IN IS IT JP KR LI LT
  LU LV MC MQ MT MX MY NL NO NZ PH PL PT RE RO RS RU SE SG SI SK TH TR UA US ZA`);
/** Their post writes the code after the town, where most write it before. */
const CODE_FOLLOWS_TOWN = countries('AU CA IN JP KR NG NZ SG TH US');
const CODE_ON_ITS_OWN_LINE = countries('BR GB IE RU UA ZA');

/** What the country's post needs beyond a street and a town. */
export const addressNeedsOf = (country: string) => ({
  region: NEEDS_REGION.has(country),
  postalCode: NEEDS_POSTAL_CODE.has(country),
});

export function addressIssues({ country, region, postalCode }: PostalAddress): FieldIssues {
  const needs = addressNeedsOf(country);
  return {
    ...(needs.region && !region && { region: { code: 'required' } }),
    ...(needs.postalCode && !postalCode && { postalCode: { code: 'required' } }),
  };
}

function townLines({ city, region, postalCode, country }: PostalAddress): (string | undefined)[] {
  const line = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' ');
  if (CODE_ON_ITS_OWN_LINE.has(country)) return [city, region, postalCode];
  if (CODE_FOLLOWS_TOWN.has(country)) return [line(city, region, postalCode)];
  return [line(postalCode, city), region];
}

/** The address as it is written on a parcel to its country. */
export function addressLines(address: PostalAddress, language: string): string[] {
  const { name, attention, recipientReference, line1, line2, country } = address;
  return [
    name,
    attention && `Attn. ${attention}`,
    recipientReference && `Ref. ${recipientReference}`,
    line1,
    line2,
    ...townLines(address),
    countryName(country, language),
  ].filter((line): line is string => Boolean(line));
}
