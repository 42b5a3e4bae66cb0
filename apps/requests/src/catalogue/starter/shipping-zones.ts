// The prices and delays are examples, not a courier's tariff.
import type { ShippingZone } from '@sanaga/contracts';
import { toCents } from '@sanaga/domain';

const zone = (
  [name, french]: [string, string],
  francs: number,
  transitDays: number,
  countries: string,
): Omit<ShippingZone, 'id'> => ({
  name,
  translations: { fr: { name: french } },
  priceCents: toCents(francs),
  transitDays,
  countries: countries.match(/[A-Z]{2}/g) ?? [],
});

const EUROPE = `AD AT BE BG CH CY CZ DE DK EE ES FI FR GB GR HR HU IE IS IT LI LT LU LV MC MT NL NO
  PL PT RO SE SI SK`;

export const STARTER_ZONES = [
  zone(['Cameroon', 'Cameroun'], 3_000, 3, 'CM'),
  zone(['Neighbouring countries', 'Pays voisins'], 8_000, 5, 'CF CG GA GQ NG TD'),
  zone(['Europe', 'Europe'], 10_000, 5, EUROPE),
  zone(['North America', 'Amérique du Nord'], 15_000, 7, 'CA US'),
  zone(['Rest of the world', 'Reste du monde'], 20_000, 10, ''),
];
