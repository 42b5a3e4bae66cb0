// The translations are model-made.
import type { Language, RefundStage } from '@sanaga/domain';

const en = {
  title: 'Receipt',
  fileName: 'receipt',
  order: 'Order',
  handOver: 'Hand-over to the next agent',
  officialFee: 'Unforeseen official fee',
  unused: 'No longer needed',
  customer: 'Customer',
  paidOn: 'Paid on',
  reference: 'Payment reference',
  express: 'Express processing',
  shipping: 'Shipping',
  total: 'Total paid',
  refund: {
    granted: 'Refund granted',
    owed: 'Refund owed, not yet sent',
    sent: 'Refund sent',
    charged_back: 'Returned by your bank',
  } satisfies Record<RefundStage, string>,
  net: 'Total after refund',
  issuedOn: 'Issued on',
  escrow: {
    awaited: 'What is not refunded is held in escrow. Agents are paid only after delivery.',
    earned: 'This money has been released from escrow.',
    split: 'What is not refunded has been released from escrow.',
    none: 'The order has ended, and none of this money goes to an agent.',
  },
  footnote:
    'The euro amount is at the fixed rate of €1 = 655.957 XAF. Dates are those of Cameroon.',
};

const fr: typeof en = {
  title: 'Reçu',
  fileName: 'reçu',
  order: 'Commande',
  handOver: 'Envoi à l’agent suivant',
  officialFee: 'Frais officiels imprévus',
  unused: 'Devenu inutile',
  customer: 'Client',
  paidOn: 'Payé le',
  reference: 'Référence du paiement',
  express: 'Traitement express',
  shipping: 'Expédition',
  total: 'Total payé',
  refund: {
    granted: 'Remboursement accordé',
    owed: 'Remboursement dû, pas encore envoyé',
    sent: 'Remboursement envoyé',
    charged_back: 'Rendu par votre banque',
  },
  net: 'Total après remboursement',
  issuedOn: 'Émis le',
  escrow: {
    awaited:
      'La part non remboursée est sous séquestre. Les agents ne sont payés qu’après la livraison.',
    earned: 'Cette somme a été libérée du séquestre.',
    split: 'La part non remboursée a été libérée du séquestre.',
    none: 'La commande a pris fin, et rien de cette somme ne revient à un agent.',
  },
  footnote:
    'Le montant en euros suit la parité fixe de 1 € = 655,957 XAF. Les dates sont celles du Cameroun.',
};

const es: typeof en = {
  title: 'Recibo',
  fileName: 'recibo',
  order: 'Pedido',
  handOver: 'Envío al siguiente agente',
  officialFee: 'Tasa oficial imprevista',
  unused: 'Ya no es necesario',
  customer: 'Cliente',
  paidOn: 'Fecha de pago',
  reference: 'Referencia del pago',
  express: 'Trámite exprés',
  shipping: 'Envío',
  total: 'Total pagado',
  refund: {
    granted: 'Reembolso concedido',
    owed: 'Reembolso pendiente de envío',
    sent: 'Reembolso enviado',
    charged_back: 'Devuelto por su banco',
  },
  net: 'Total tras el reembolso',
  issuedOn: 'Fecha de emisión',
  escrow: {
    awaited: 'La parte no reembolsada está en custodia. Los agentes solo cobran tras la entrega.',
    earned: 'Este dinero se ha liberado de la custodia.',
    split: 'La parte no reembolsada se ha liberado de la custodia.',
    none: 'El pedido ha finalizado y ningún agente recibe nada de este dinero.',
  },
  footnote:
    'El importe en euros sigue el tipo fijo de 1 € = 655,957 XAF. Las fechas son las de Camerún.',
};

const de: typeof en = {
  title: 'Quittung',
  fileName: 'Quittung',
  order: 'Bestellung',
  handOver: 'Weitergabe an den nächsten Agenten',
  officialFee: 'Unvorhergesehene amtliche Gebühr',
  unused: 'Nicht mehr nötig',
  customer: 'Kunde',
  paidOn: 'Bezahlt am',
  reference: 'Zahlungsreferenz',
  express: 'Expressbearbeitung',
  shipping: 'Versand',
  total: 'Gezahlter Betrag',
  refund: {
    granted: 'Erstattung bewilligt',
    owed: 'Erstattung noch nicht gesendet',
    sent: 'Erstattung gesendet',
    charged_back: 'Von Ihrer Bank zurückgebucht',
  },
  net: 'Betrag nach Erstattung',
  issuedOn: 'Ausgestellt am',
  escrow: {
    awaited:
      'Was nicht erstattet wurde, liegt auf dem Treuhandkonto. Agenten werden erst nach der Zustellung bezahlt.',
    earned: 'Dieses Geld wurde vom Treuhandkonto freigegeben.',
    split: 'Der nicht erstattete Teil wurde vom Treuhandkonto freigegeben.',
    none: 'Die Bestellung ist beendet, und kein Agent erhält etwas von diesem Geld.',
  },
  footnote:
    'Der Eurobetrag folgt dem festen Kurs von 1 € = 655,957 XAF. Die Daten gelten nach Kameruner Zeit.',
};

const it: typeof en = {
  title: 'Ricevuta',
  fileName: 'ricevuta',
  order: 'Ordine',
  handOver: 'Invio all’agente successivo',
  officialFee: 'Tassa ufficiale imprevista',
  unused: 'Non più necessario',
  customer: 'Cliente',
  paidOn: 'Data del pagamento',
  reference: 'Riferimento del pagamento',
  express: 'Servizio express',
  shipping: 'Spedizione',
  total: 'Totale pagato',
  refund: {
    granted: 'Rimborso concesso',
    owed: 'Rimborso dovuto, non ancora inviato',
    sent: 'Rimborso inviato',
    charged_back: 'Restituito dalla sua banca',
  },
  net: 'Totale dopo il rimborso',
  issuedOn: 'Data di emissione',
  escrow: {
    awaited:
      'La parte non rimborsata è in garanzia. Gli agenti vengono pagati solo dopo la consegna.',
    earned: 'Questa somma è stata svincolata.',
    split: 'La parte non rimborsata è stata svincolata.',
    none: 'L’ordine è terminato e nulla di questa somma va a un agente.',
  },
  footnote:
    'L’importo in euro segue il cambio fisso di 1 € = 655,957 XAF. Le date sono quelle del Camerun.',
};

export const RECEIPT_TEXTS: Record<Language, typeof en> = { en, fr, es, de, it };
