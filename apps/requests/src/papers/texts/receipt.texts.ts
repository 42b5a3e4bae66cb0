// The French wording is model-made.
import type { Language, PaymentStatus } from '@sanaga/domain';

const en = {
  title: 'Receipt',
  fileName: 'receipt',
  request: 'Request',
  customer: 'Customer',
  paidOn: 'Paid on',
  reference: 'Payment reference',
  express: 'Express processing',
  shipping: 'Shipping',
  total: 'Total paid',
  issuedOn: 'Issued on',
  money: {
    held: 'This money is held in escrow. The agent is paid only after delivery.',
    released: 'The document was delivered, and this money has been released from escrow.',
    refunded: 'The request has ended, and this money is refunded in full.',
    partially_refunded: 'Part of this money is refunded, and the rest was released from escrow.',
  } satisfies Record<Exclude<PaymentStatus, 'unpaid'>, string>,
  footnote:
    'The euro amount is at the fixed rate of €1 = 655.957 XAF. Dates are those of Cameroon.',
};

const fr: typeof en = {
  title: 'Reçu',
  fileName: 'reçu',
  request: 'Demande',
  customer: 'Client',
  paidOn: 'Payé le',
  reference: 'Référence du paiement',
  express: 'Traitement express',
  shipping: 'Expédition',
  total: 'Total payé',
  issuedOn: 'Émis le',
  money: {
    held: 'Cette somme est sous séquestre. L’agent n’est payé qu’après la livraison.',
    released: 'Le document a été livré et cette somme a été libérée du séquestre.',
    refunded: 'La demande a pris fin et cette somme est entièrement remboursée.',
    partially_refunded:
      'Une partie de cette somme est remboursée ; le reste a été libéré du séquestre.',
  },
  footnote:
    'Le montant en euros suit la parité fixe de 1 € = 655,957 XAF. Les dates sont celles du Cameroun.',
};

export const RECEIPT_TEXTS: Record<Language, typeof en> = { en, fr };
