import type { en } from './en';

export const fr: typeof en = {
  fields: {
    name: 'Destinataire',
    attention: 'À l’attention de',
    recipientReference: 'Référence du destinataire',
    country: 'Pays',
    line1: 'Adresse',
    line2: 'Appartement ou bâtiment',
    city: 'Ville',
    region: 'État ou province',
    postalCode: 'Code postal',
    phone: 'Téléphone pour le transporteur',
  },
  thirdParty: 'Ajouter un service ou une référence',
  referenceHint: 'Votre numéro de dossier auprès d’un organisme ou d’une ambassade, par exemple.',
};
