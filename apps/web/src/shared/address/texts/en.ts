export const en = {
  fields: {
    name: 'Recipient',
    attention: 'For the attention of',
    recipientReference: 'Recipient’s reference',
    country: 'Country',
    line1: 'Street address',
    line2: 'Apartment or building',
    city: 'City',
    region: 'State or province',
    postalCode: 'Postal code',
    phone: 'Phone for the courier',
  },
  thirdParty: 'Add an attention line or a reference',
  referenceHint: 'Your file number with an evaluator or an embassy, for example.',
};
