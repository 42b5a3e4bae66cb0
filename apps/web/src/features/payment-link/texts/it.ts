import type { en } from './en';

export const it: typeof en = {
  title: 'Paga un ordine',
  titleFor: 'Paga per {{name}}',
  amount: 'Importo',
  reference: 'Ordine',
  documents: 'Documenti',
  escrow:
    'Non serve un account. Sanaga custodisce il denaro fino alla consegna, e ogni rimborso torna a lei.',
  state: {
    paid: 'È già pagato. Non c’è altro da pagare.',
    closed: 'Non si può più pagare: è stato annullato o è scaduto. Non invii denaro.',
  },
  dead: {
    withdrawn: {
      title: 'Questo link è stato ritirato',
      text: 'Non si può più usare per pagare. Ne chieda uno nuovo a chi lo ha inviato.',
    },
    unknown: {
      title: 'Link di pagamento non trovato',
      text: 'Controlli che il link sia completo, o lo chieda di nuovo.',
    },
  },
  payment: {
    pending: {
      title: 'Stiamo verificando il trasferimento',
      text: 'Non paghi di nuovo. Apra questo link su questo dispositivo per vedere quando è confermato.',
    },
    rejected: {
      title: 'Non abbiamo potuto confermare il trasferimento',
      text: 'Controlli il riferimento nell’SMS di conferma, oppure ci contatti.',
    },
    approved: {
      title: 'Grazie: il pagamento è arrivato',
      text: 'Non deve fare altro.',
    },
    refunded: {
      title: '{{refund}} del suo pagamento le vengono restituiti',
      text: 'Non era l’importo dovuto al suo arrivo. Il rimborso avviene con lo stesso metodo.',
    },
  },
};
