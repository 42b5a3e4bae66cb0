// The prices are examples. The French wording is model-made.
import type { Extra } from '@sanaga/contracts';
import { toCents } from '@sanaga/domain';

export const MORE_COPIES: Extra = {
  code: 'more_copies',
  name: 'More copies',
  description: 'Further certified copies, made on the same visit.',
  translations: {
    fr: {
      name: 'Copies supplémentaires',
      description: 'D’autres copies certifiées, établies lors de la même démarche.',
    },
  },
  priceCents: toCents(5_000),
  maxQuantity: 5,
};

export const STUB_ATTESTATION: Extra = {
  code: 'stub_attestation',
  name: 'Stub attestation',
  description:
    'The centre attests that its register holds the record’s stub, and certifies a photocopy of it.',
  translations: {
    fr: {
      name: 'Attestation d’existence de souche',
      description:
        'Le centre atteste que la souche de l’acte figure dans son registre, et en certifie une photocopie.',
    },
  },
  priceCents: toCents(10_000),
  maxQuantity: 1,
};
