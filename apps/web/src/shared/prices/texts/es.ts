import type { en } from './en';

export const es: typeof en = {
  total: 'Total',
  kinds: {
    express: 'Exprés',
    shipping: 'Envío',
    hand_over: 'Traslado entre agentes',
    official_fee: 'Tasa oficial',
    unused: 'Ya no es necesario, y se reembolsa',
  },
  handOverFrom: 'Traslado desde {{town}}',
};
