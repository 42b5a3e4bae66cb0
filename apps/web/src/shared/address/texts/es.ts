import type { en } from './en';

export const es: typeof en = {
  fields: {
    name: 'Destinatario',
    attention: 'A la atención de',
    recipientReference: 'Referencia del destinatario',
    country: 'País',
    line1: 'Calle y número',
    line2: 'Piso o edificio',
    city: 'Ciudad',
    region: 'Estado o provincia',
    postalCode: 'Código postal',
    phone: 'Teléfono para la mensajería',
  },
  thirdParty: 'Añadir un contacto o una referencia',
  referenceHint: 'Por ejemplo, su número de expediente en un organismo o una embajada.',
};
