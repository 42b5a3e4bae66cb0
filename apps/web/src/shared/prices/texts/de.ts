import type { en } from './en';

export const de: typeof en = {
  total: 'Gesamt',
  kinds: {
    express: 'Express',
    shipping: 'Versand',
    hand_over: 'Weitergabe zwischen Agenten',
    official_fee: 'Amtliche Gebühr',
    unused: 'Nicht mehr nötig, wird erstattet',
  },
  handOverFrom: 'Weitergabe aus {{town}}',
};
