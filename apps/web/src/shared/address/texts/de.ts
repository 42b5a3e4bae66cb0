import type { en } from './en';

export const de: typeof en = {
  fields: {
    name: 'Empfänger',
    attention: 'Zu Händen von',
    recipientReference: 'Aktenzeichen des Empfängers',
    country: 'Land',
    line1: 'Straße und Hausnummer',
    line2: 'Wohnung oder Gebäude',
    city: 'Stadt',
    region: 'Bundesstaat oder Provinz',
    postalCode: 'Postleitzahl',
    phone: 'Telefonnummer für den Kurier',
  },
  thirdParty: 'Kontakt oder Aktenzeichen angeben',
  referenceHint: 'Zum Beispiel Ihre Vorgangsnummer bei einer Prüfstelle oder Botschaft.',
};
