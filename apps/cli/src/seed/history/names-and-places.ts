// Demo data. Names are combined by chance. Each list starts with its most frequent entry.
import type { Language } from '@sanaga/domain';

export const GIVEN_NAMES =
  `Aïcha Alain Amadou Armand Beatrice Blaise Brenda Carine Cédric Christelle
  Clovis Danielle Derick Edwige Emmanuel Estelle Fadimatou Florence Franck Gaëlle Gisèle Hervé
  Ibrahim Inès Joël Josiane Kevin Larissa Linda Martial Mireille Nelson Odile Patrice Précieuse
  Rodrigue Sandrine Serge Thérèse Ulrich Valérie Yannick`.split(/\s+/);

export const FAMILY_NAMES = `Abanda Achu Atangana Ayuk Bello Bilong Dikoumé Djomo Ebogo Ekambi Elong
  Essomba Fokou Fomba Fotso Hamadou Kamdem Kenfack Kouam Manga Mballa Mbock Moukoko Nana Ndam Ndongo
  Neba Ngassa Ngono Njoya Nkeng Nsangou Ntamack Onana Oumarou Owona Simo Tabi Tagne Tanyi Tchinda
  Tsafack Wamba Wirba Yomba Zang`.split(/\s+/);

export interface Home {
  country: string;
  language: Language;
  cities: string[];
  /** Four digits complete it. Where a country keeps a range for fiction, this is in it. */
  phoneStart: string;
}

const home = (country: string, language: Language, phoneStart: string, ...cities: string[]) => ({
  country,
  language,
  phoneStart,
  cities,
});

export const AT_HOME: Home = home('CM', 'fr', '+23767000', 'Douala', 'Yaounde', 'Bafoussam');

export const HOMES: Home[] = [
  home('FR', 'fr', '+3363998', 'Paris', 'Lyon', 'Lille', 'Toulouse'),
  home('US', 'en', '+1301555', 'Silver Spring', 'Houston', 'Atlanta'),
  home('DE', 'en', '+49171392', 'Berlin', 'Dortmund'),
  home('CA', 'fr', '+1514555', 'Montréal', 'Ottawa'),
  home('BE', 'fr', '+3247000', 'Bruxelles', 'Liège'),
  home('GB', 'en', '+44207946', 'London', 'Leicester'),
  AT_HOME,
  home('GA', 'fr', '+2410600', 'Libreville'),
  home('ZA', 'en', '+2760000', 'Johannesburg'),
  home('AE', 'en', '+97150000', 'Dubai'),
];

/** Towns that no agent covers. One from the nearest city travels there. */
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
