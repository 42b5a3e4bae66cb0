// Demo data. Names are combined by chance.

export const GIVEN_NAMES =
  `Aïcha Alain Amadou Armand Beatrice Blaise Brenda Carine Cédric Christelle
  Clovis Danielle Derick Edwige Emmanuel Estelle Fadimatou Florence Franck Gaëlle Gisèle Hervé
  Ibrahim Inès Joël Josiane Kevin Larissa Linda Martial Mireille Nelson Odile Patrice Précieuse
  Rodrigue Sandrine Serge Thérèse Ulrich Valérie Yannick`.split(/\s+/);

export const FAMILY_NAMES = `Abanda Achu Atangana Ayuk Bello Bilong Dikoumé Djomo Ebogo Ekambi Elong
  Essomba Fokou Fomba Fotso Hamadou Kamdem Kenfack Kouam Manga Mballa Mbock Moukoko Nana Ndam Ndongo
  Neba Ngassa Ngono Njoya Nkeng Nsangou Ntamack Onana Oumarou Owona Simo Tabi Tagne Tanyi Tchinda
  Tsafack Wamba Wirba Yomba Zang`.split(/\s+/);
