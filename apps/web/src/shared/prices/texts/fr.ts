import type { en } from './en';

export const fr: typeof en = {
  total: 'Total',
  kinds: {
    express: 'Express',
    shipping: 'Expédition',
    hand_over: 'Acheminement entre agents',
    official_fee: 'Frais officiels',
    unused: 'Devenu inutile, et remboursé',
  },
  handOverFrom: 'Acheminement depuis {{town}}',
};
