import type { Translation } from '../formats.js';
import type { ordersEn } from './en.js';

export const ordersIt: Translation<typeof ordersEn> = {
  townReported: {
    title: 'Confermi la città della richiesta {{requestId, id}}',
    body: 'Il suo agente segnala che l’atto per «{{documentType, name}}» si trova in un’altra città.',
    next: 'Se è d’accordo, la richiesta passa a un agente del posto, senza costi per lei. Resta in attesa della sua risposta.',
    action: 'Controlla la città',
  },
  changedByStaff: {
    title: 'Il nostro team ha modificato la richiesta {{requestId, id}}',
    body: 'Abbiamo apportato una modifica a «{{documentType, name}}».',
    next: 'La cronologia mostra che cosa è cambiato. Ci scriva lì se qualcosa non va.',
    action: 'Vedi la richiesta',
  },
  deliveryChangedByStaff: {
    title: 'Il nostro team ha modificato la consegna dell’ordine {{orderId, reference}}',
    body: 'Abbiamo cambiato dove o come vengono spediti i suoi documenti.',
    next: 'Controlli l’indirizzo dell’ordine prima che il pacco parta.',
    action: 'Vedi l’ordine',
  },
  letterToSign: {
    title: 'Firmi una nuova lettera per la richiesta {{requestId, id}}',
    body: 'I dati di «{{documentType, name}}» sono cambiati, e l’autorizzazione che ha firmato riporta quelli vecchi.',
    next: 'Controlli la modifica, poi scarichi la nuova lettera, la firmi e la carichi.',
    action: 'Scarica la nuova lettera',
  },
  followUpRefunded: {
    title: 'Una parte dell’ordine {{orderId, reference}} sarà rimborsata',
    body: 'Il documento è già partito per la consegna, quindi questo non si può più fare: {{documentType, name}}.',
    next: 'Rimborseremo {{totalCents, xaf}} sulla carta o sul numero che ha pagato.',
    action: 'Vedi l’ordine',
  },
  priceReduced: {
    title: 'L’ordine {{orderId, reference}} ora costa meno',
    body: 'Costa {{amountCents, xaf}} in meno di quanto è stato pagato.',
    next: 'Rimborseremo la differenza sulla carta o sul numero che ha pagato.',
    action: 'Vedi l’ordine',
  },
  supplementDue: {
    title: 'C’è un supplemento da pagare per l’ordine {{orderId, reference}}',
    body: 'Ci sono {{amountCents, xaf}} da pagare per {{purpose}}.',
    next: 'Lo paghi o lo rifiuti entro il {{at, time}} (ora del Camerun). Nulla cambia finché non è pagato.',
    action: 'Vedi l’ordine',
  },
  supplementPaid: {
    title: 'Il supplemento dell’ordine {{orderId, reference}} è pagato',
    body: 'Teniamo {{amountCents, xaf}} in garanzia per {{purpose}}.',
    next: 'Il suo ordine ora ne tiene conto.',
    action: 'Vedi l’ordine',
  },
  supplementLapsed: {
    title: 'Il supplemento dell’ordine {{orderId, reference}} è scaduto',
    body: 'L’importo di {{amountCents, xaf}} per {{purpose}} non è stato pagato in tempo.',
    next: 'Non deve nulla, e l’ordine prosegue com’era.',
    action: 'Vedi l’ordine',
  },
};
