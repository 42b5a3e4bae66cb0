import type { en } from './en';

export const it: typeof en = {
  total: 'Totale',
  kinds: {
    express: 'Express',
    shipping: 'Spedizione',
    hand_over: 'Trasferimento tra agenti',
    official_fee: 'Diritti d’ufficio',
    unused: 'Non più necessario, e rimborsato',
  },
  handOverFrom: 'Trasferimento da {{town}}',
};
