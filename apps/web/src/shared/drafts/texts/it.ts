import type { en } from './en';

export const it: typeof en = {
  title: 'Richieste da completare',
  saved: 'Salvata il {{time}}',
  resume: 'Continua',
  discard: 'Elimina',
  discardOf: 'Elimina la bozza: {{name}}',
  confirm: 'Eliminare questa bozza e i suoi file?',
  discarded: 'Bozza eliminata',
  loadNewer: 'Carica la più recente',
  keepThis: 'Tieni questa versione',
  otherIsReplaced: 'La versione scelta sostituisce l’altra.',
};
