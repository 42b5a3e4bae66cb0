import type { Translation } from '../formats.js';
import type { variantsEn } from './en.js';

export const variantsIt: Translation<typeof variantsEn> = {
  order: {
    requestSubmitted: {
      title: 'Abbiamo ricevuto il suo ordine {{orderId, reference}}',
      body: 'Il suo ordine è salvato: {{documentType, name}}. Il totale è di {{totalCents, xaf}}.',
      next: 'Lo paghi perché gli agenti possano iniziare. Il suo denaro resta in garanzia fino alla consegna.',
      action: 'Paga l’ordine',
    },
    requestPaid: {
      title: 'Pagamento confermato per l’ordine {{orderId, reference}}',
      body: 'Teniamo {{totalCents, xaf}} in garanzia per: {{documentType, name}}.',
      next: 'La avviseremo man mano che agenti verificati accettano il lavoro.',
      action: 'Vedi l’ordine',
    },
    requestAssigned: {
      title: 'Un agente si occupa dell’ordine {{orderId, reference}}',
      body: 'Un agente verificato si occupa ora di: {{documentType, name}}.',
      next: 'Questo lavoro dovrebbe essere concluso entro il {{dueDate, date}}.',
      action: 'Vedi l’ordine',
    },
    requestBackInPool: {
      title: 'Un incarico dell’ordine {{orderId, reference}} passa a un altro agente',
      body: 'Il suo agente non può più occuparsene, quindi lo proponiamo ad altri: {{documentType, name}}.',
      action: 'Vedi l’ordine',
    },
    requestCertified: { next: 'L’ordine mostra i prossimi passi.' },
    scanToCheck: {
      next: 'Controlli nomi e date, poi approvi la scansione o chieda una correzione.',
    },
    scanCheckEnded: {
      title: 'Il controllo della richiesta {{requestId, id}} è terminato',
      next: 'L’ordine mostra i prossimi passi.',
    },
    requestShipped: {
      title: 'L’ordine {{orderId, reference}} è stato spedito',
      body: 'Un pacco è in viaggio verso il suo indirizzo di consegna, con: {{documentType, name}}.',
      action: 'Vedi l’ordine',
    },
    shippingCorrected: {
      title: 'Nuovi dati di tracciamento per l’ordine {{orderId, reference}}',
      action: 'Vedi l’ordine',
    },
    requestDelivered: {
      title: 'L’ordine {{orderId, reference}} è stato consegnato',
      body: 'Il pacco risulta consegnato, con: {{documentType, name}}.',
    },
    receiptConfirmed: {
      title: 'Ha confermato la ricezione dell’ordine {{orderId, reference}}',
      body: 'La garanzia è sbloccata per: {{documentType, name}}.',
      next: 'Le scansioni restano nella pagina dell’ordine. Grazie della fiducia.',
      action: 'Vedi l’ordine',
    },
    escrowReleased: {
      title: 'La garanzia dell’ordine {{orderId, reference}} è sbloccata',
      body: 'Non è stato segnalato alcun problema, quindi la garanzia è sbloccata per: {{documentType, name}}.',
      next: 'Le scansioni restano nella pagina dell’ordine. Grazie della fiducia.',
      action: 'Vedi l’ordine',
    },
    requestCancelled: {
      title: 'Un annullamento nell’ordine {{orderId, reference}}',
      body: 'Annullato: {{documentType, name}}.',
      next: 'Non deve nulla per ciò che è annullato. L’ordine mostra se resta qualcosa da pagare.',
      action: 'Vedi l’ordine',
    },
    requestCancelledWithRefund: {
      title: 'Un annullamento nell’ordine {{orderId, reference}} sarà rimborsato',
      body: 'Annullato: {{documentType, name}}.',
      action: 'Vedi l’ordine',
    },
    latePaymentRefunded: {
      title: 'Un pagamento per l’ordine {{orderId, reference}} sarà rimborsato',
      body: 'Ci è arrivato dopo la chiusura dell’ordine.',
      action: 'Vedi l’ordine',
    },
    unpaidExpiryNear: {
      title: 'L’ordine {{orderId, reference}} non è ancora pagato',
      body: 'Il suo ordine sarà annullato il {{at, time}} (ora del Camerun) se non viene pagato: {{documentType, name}}.',
      action: 'Paga l’ordine',
    },
    expiredUnpaid: {
      title: 'L’ordine {{orderId, reference}} è scaduto',
      body: 'Il suo ordine non è stato pagato in tempo ed è annullato: {{documentType, name}}.',
      action: 'Vedi l’ordine',
    },
    poolExpiryNear: {
      title: 'Un incarico dell’ordine {{orderId, reference}} è ancora senza agente',
      next: 'In tal caso quanto pagato viene rimborsato, e il resto dell’ordine prosegue.',
      action: 'Vedi i dettagli',
    },
    expiredUnclaimed: {
      title:
        'Nessun agente ha accettato un incarico dell’ordine {{orderId, reference}}: sarà rimborsato',
      body: 'Ci dispiace: nessun agente era disponibile, quindi è annullato: {{documentType, name}}.',
      action: 'Vedi l’ordine',
    },
    releaseNear: {
      title: 'Ha ricevuto l’ordine {{orderId, reference}}?',
      body: 'Il {{at, time}} (ora del Camerun) la garanzia sarà sbloccata per: {{documentType, name}}.',
      action: 'Vedi l’ordine',
    },
    deliveryDue: {
      title: 'È arrivato il pacco dell’ordine {{orderId, reference}}?',
      body: 'Il pacco dovrebbe essere già arrivato.',
      action: 'Vedi l’ordine',
    },
    overdue: {
      title: 'L’ordine {{orderId, reference}} è in ritardo',
      body: 'Previsto entro il {{dueDate, date}} e non ancora pronto: {{documentType, name}}.',
      next: 'Il nostro team è stato avvisato e il suo denaro resta in garanzia.',
      action: 'Vedi l’ordine',
    },
    requestDisputed: {
      title: 'È aperta una controversia sull’ordine {{orderId, reference}}',
      action: 'Vedi i dettagli',
    },
    requestFrozen: {
      title: 'L’ordine {{orderId, reference}} è bloccato',
      body: 'Il pagamento con carta di questo ordine è stato contestato presso la banca.',
      next: 'Finché la banca non decide, nulla può essere annullato, restituito o regolato. Se il pagamento viene stornato, l’ordine termina.',
      action: 'Vedi i dettagli',
    },
    requestUnfrozen: {
      title: 'L’ordine {{orderId, reference}} non è più bloccato',
      next: 'L’ordine riprende da dove si era fermato.',
      action: 'Vedi i dettagli',
    },
    requestChargedBack: {
      title: 'L’ordine {{orderId, reference}} è stato annullato',
      body: 'Il pagamento è stato restituito a chi l’ha fatto, quindi è annullato: {{documentType, name}}.',
      action: 'Vedi l’ordine',
    },
    requestOffered: {
      title: 'Un incarico nella sua zona: ordine {{orderId, reference}}',
      body: 'Un incarico attende un agente e rende {{payoutCents, cfa}}: {{documentType, name}}.',
    },
    requestAssignedToAgent: {
      title: 'Ha un nuovo lavoro per l’ordine {{orderId, reference}}',
      body: 'Ora è l’agente per: {{documentType, name}}.',
      next: 'L’incarico mostra ogni scadenza e la destinazione dei documenti.',
    },
    requestTakenFromAgent: {
      title: 'Il suo incarico per l’ordine {{orderId, reference}} non è più suo',
    },
    requestCancelledForAgent: {
      title: 'Un annullamento nel suo incarico per l’ordine {{orderId, reference}}',
      body: 'Annullato: {{documentType, name}}.',
      next: 'Interrompa il lavoro su ciò che è annullato. Il pannello mostra che cosa resta dell’incarico.',
    },
    overdueForAgent: {
      title: 'Il suo incarico per l’ordine {{orderId, reference}} è in ritardo',
      body: 'Previsto entro il {{dueDate, date}} e non ancora pronto: {{documentType, name}}.',
    },
    shippingDue: {
      title: 'Spedisca il pacco dell’ordine {{orderId, reference}}',
      body: 'Il suo pacco è pronto e dovrebbe essere già partito.',
    },
    deliveryDueForAgent: {
      title: 'È arrivato il pacco dell’ordine {{orderId, reference}}?',
      body: 'Il pacco dovrebbe essere già arrivato.',
    },
    earningsReleased: {
      title: 'Ha guadagnato {{payoutCents, cfa}} per l’ordine {{orderId, reference}}',
    },
  },
  digital: {
    scanToCheck: {
      body: 'Il documento «{{documentType, name}}» è certificato e lei ha chiesto di controllarne la scansione.',
      next: 'Controlli nomi e date, poi approvi la scansione o chieda una correzione.',
    },
    scanCheckEndNear: {
      body: 'La scansione di «{{documentType, name}}» si considera approvata dal {{at, time}} (ora del Camerun).',
    },
    requestDelivered: {
      title: 'La sua scansione è consegnata: ordine {{orderId, reference}}',
      body: 'La scansione è la sua consegna e non viene spedito nulla. Ora può scaricare: {{documentType, name}}.',
      next: 'La controlli e confermi la ricezione, così l’agente viene pagato. Fino ad allora può ancora chiedere l’originale o aprire una controversia.',
      action: 'Scarica la scansione',
    },
    releaseNear: {
      next: 'Se una scansione ha un problema, o se vuole anche l’originale, ce lo dica prima.',
    },
  },
  link: {
    paymentReported: {
      title: 'Stiamo verificando un trasferimento per l’ordine {{orderId, reference}}',
      body: 'Qualcuno ha segnalato un trasferimento di {{amountCents, xaf}} con il suo link di pagamento.',
    },
    paymentRejected: {
      title: 'Non abbiamo potuto confermare un trasferimento per l’ordine {{orderId, reference}}',
      body: 'Il trasferimento di {{amountCents, xaf}} segnalato con il suo link di pagamento non è stato accettato.',
      next: 'Chieda a chi ha pagato di controllare il riferimento e di segnalarlo di nuovo, se ha inviato il denaro.',
    },
    paymentShort: {
      title: 'Un pagamento per l’ordine {{orderId, reference}} torna a chi l’ha fatto',
      next: 'Rimborseremo {{refundCents, xaf}} a chi ha pagato. L’ordine mostra se resta qualcosa da pagare.',
    },
    paymentInExcess: {
      title: 'È stato pagato troppo per l’ordine {{orderId, reference}}',
      body: 'Un trasferimento con il suo link di pagamento supera di {{refundCents, xaf}} il totale.',
      next: 'Rimborseremo {{refundCents, xaf}} a chi ha pagato. L’ordine mostra se resta qualcosa da pagare.',
    },
    paymentNotNeeded: {
      title: 'Un pagamento per l’ordine {{orderId, reference}} torna a chi l’ha fatto',
      body: 'Un pagamento con il suo link ci è arrivato quando non serviva più.',
      next: 'Rimborseremo {{refundCents, xaf}} a chi ha pagato. L’ordine mostra se resta qualcosa da pagare.',
    },
    refundSent: {
      title: 'È stato inviato un rimborso per l’ordine {{orderId, reference}}',
      body: 'Abbiamo restituito {{amountCents, xaf}} a chi ha pagato con il suo link.',
    },
    refundDelayed: {
      title: 'Un rimborso per l’ordine {{orderId, reference}} è in ritardo',
      body: 'L’operatore non è riuscito a restituire {{amountCents, xaf}} a chi ha pagato con il suo link.',
    },
  },
};
