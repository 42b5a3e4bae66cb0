import type { en } from './en';

export const de: typeof en = {
  export: 'CSV exportieren',
  limit: 'Diese Liste mit ihren Filtern, bis zu {{rows}} Zeilen',
  failed: 'Export fehlgeschlagen',
};
