// Demo data.
import type { Language } from '@sanaga/domain';

export interface Home {
  city: string;
  country: string;
  language: Language;
  /** Four digits complete it. Where a country keeps a range for fiction, this is in it. */
  phoneStart: string;
  /** What the country's post needs. */
  postal: { postalCode?: string; region?: string };
}

const home = (
  city: string,
  country: string,
  language: Language,
  phoneStart: string,
  postalCode?: string,
  region?: string,
): Home => ({ city, country, language, phoneStart, postal: { postalCode, region } });

export const LYON = home('Lyon', 'FR', 'fr', '+3363998', '69003');
export const LONDON = home('London', 'GB', 'en', '+44207946', 'SE15 5DQ');
export const DOUALA = home('Douala', 'CM', 'fr', '+23767000');

/** The agents of an office live one in each. The cities are spelt as the application form has them. */
export const AGENT_HOMES = [
  DOUALA,
  home('Yaounde', 'CM', 'fr', '+23767000'),
  home('Bafoussam', 'CM', 'en', '+23767000'),
];

export const CUSTOMER_HOMES = [
  LYON,
  home('Silver Spring', 'US', 'en', '+1301555', '20910', 'MD'),
  home('Paris', 'FR', 'fr', '+3363998', '75018'),
  home('Berlin', 'DE', 'en', '+49171392', '10115'),
  home('Montréal', 'CA', 'fr', '+1514555', 'H2X 1Y4', 'QC'),
  home('Bruxelles', 'BE', 'fr', '+3247000', '1000'),
  LONDON,
  home('Lille', 'FR', 'fr', '+3363998', '59000'),
  home('Houston', 'US', 'en', '+1301555', '77002', 'TX'),
  DOUALA,
  home('Johannesburg', 'ZA', 'en', '+2760000', '2001'),
  home('Dubai', 'AE', 'en', '+97150000'),
];

/** A story orders from here. Each copy names a town near its own agent instead. */
export const STAND_IN_TOWN = 'Standintown';

/** Where a record turns out to be. No copy is ordered from there. */
export const OTHER_TOWN = 'Kumba';

/** Towns that no agent covers, the most frequent first. An agent travels there. */
export const FURTHER_TOWNS = [
  'Bamenda',
  'Buea',
  'Garoua',
  'Dschang',
  'Kribi',
  'Ebolowa',
  'Maroua',
  'Ngaoundéré',
  'Bertoua',
];
