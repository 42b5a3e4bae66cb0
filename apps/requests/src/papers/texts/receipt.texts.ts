// The translations are model-made.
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
  refund: 'Refund',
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
  refund: 'Remboursement',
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

const es: typeof en = {
  title: 'Recibo',
  fileName: 'recibo',
  request: 'Solicitud',
  customer: 'Cliente',
  paidOn: 'Fecha de pago',
  reference: 'Referencia del pago',
  express: 'Trámite exprés',
  shipping: 'Envío',
  total: 'Total pagado',
  refund: 'Reembolso',
  issuedOn: 'Fecha de emisión',
  money: {
    held: 'Este dinero está en custodia. El agente solo cobra tras la entrega.',
    released: 'El documento se ha entregado y este dinero se ha liberado de la custodia.',
    refunded: 'La solicitud ha finalizado y este dinero se reembolsa por completo.',
    partially_refunded:
      'Una parte de este dinero se reembolsa; el resto se ha liberado de la custodia.',
  },
  footnote:
    'El importe en euros sigue el tipo fijo de 1 € = 655,957 XAF. Las fechas son las de Camerún.',
};

const de: typeof en = {
  title: 'Quittung',
  fileName: 'Quittung',
  request: 'Auftrag',
  customer: 'Kunde',
  paidOn: 'Bezahlt am',
  reference: 'Zahlungsreferenz',
  express: 'Expressbearbeitung',
  shipping: 'Versand',
  total: 'Gezahlter Betrag',
  refund: 'Erstattung',
  issuedOn: 'Ausgestellt am',
  money: {
    held: 'Dieses Geld liegt auf dem Treuhandkonto. Der Agent wird erst nach der Zustellung bezahlt.',
    released: 'Das Dokument wurde zugestellt und dieses Geld vom Treuhandkonto freigegeben.',
    refunded: 'Der Auftrag ist beendet, und dieses Geld wird vollständig erstattet.',
    partially_refunded:
      'Ein Teil dieses Geldes wird erstattet; der Rest wurde vom Treuhandkonto freigegeben.',
  },
  footnote:
    'Der Eurobetrag folgt dem festen Kurs von 1 € = 655,957 XAF. Die Daten gelten nach Kameruner Zeit.',
};

const it: typeof en = {
  title: 'Ricevuta',
  fileName: 'ricevuta',
  request: 'Richiesta',
  customer: 'Cliente',
  paidOn: 'Data del pagamento',
  reference: 'Riferimento del pagamento',
  express: 'Servizio express',
  shipping: 'Spedizione',
  total: 'Totale pagato',
  refund: 'Rimborso',
  issuedOn: 'Data di emissione',
  money: {
    held: 'Questa somma è in garanzia. L’agente viene pagato solo dopo la consegna.',
    released: 'Il documento è stato consegnato e questa somma è stata svincolata.',
    refunded: 'La richiesta è terminata e questa somma viene rimborsata per intero.',
    partially_refunded: 'Una parte di questa somma viene rimborsata; il resto è stato svincolato.',
  },
  footnote:
    'L’importo in euro segue il cambio fisso di 1 € = 655,957 XAF. Le date sono quelle del Camerun.',
};

export const RECEIPT_TEXTS: Record<Language, typeof en> = { en, fr, es, de, it };
