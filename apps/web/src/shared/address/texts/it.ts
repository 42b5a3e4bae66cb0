import type { en } from './en';

export const it: typeof en = {
  fields: {
    name: 'Destinatario',
    attention: 'All’attenzione di',
    recipientReference: 'Riferimento del destinatario',
    country: 'Paese',
    line1: 'Via e numero civico',
    line2: 'Interno o edificio',
    city: 'Città',
    region: 'Stato o provincia',
    postalCode: 'Codice postale',
    phone: 'Telefono per il corriere',
  },
  thirdParty: 'Aggiungi un referente o un riferimento',
  referenceHint: 'Ad esempio il numero della sua pratica presso un ente o un’ambasciata.',
};
