import type { en } from './en';

export const it: typeof en = {
  export: 'Esporta CSV',
  limit: 'Questo elenco con i suoi filtri, fino a {{rows}} righe',
  failed: 'Esportazione non riuscita',
};
