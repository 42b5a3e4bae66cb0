import type { en } from './en';

export const fr: typeof en = {
  export: 'Exporter en CSV',
  limit: 'Cette liste avec ses filtres, jusqu’à {{rows}} lignes',
  failed: 'L’export a échoué',
};
