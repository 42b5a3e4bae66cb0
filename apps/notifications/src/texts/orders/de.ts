import type { Translation } from '../formats.js';
import type { ordersEn } from './en.js';

export const ordersDe: Translation<typeof ordersEn> = {
  townReported: {
    title: 'Bitte bestätigen Sie den Ort zu Auftrag {{requestId, id}}',
    body: 'Ihr Agent meldet, dass der Eintrag für „{{documentType, name}}“ an einem anderen Ort liegt.',
    next: 'Stimmen Sie zu, geht der Auftrag ohne Mehrkosten an einen Agenten vor Ort. Er wartet auf Ihre Antwort.',
    action: 'Ort prüfen',
  },
  changedByStaff: {
    title: 'Unser Team hat Auftrag {{requestId, id}} geändert',
    body: 'Wir haben eine Änderung an „{{documentType, name}}“ vorgenommen.',
    next: 'Der Verlauf zeigt, was sich geändert hat. Schreiben Sie uns dort, falls etwas nicht stimmt.',
    action: 'Auftrag ansehen',
  },
  deliveryChangedByStaff: {
    title: 'Unser Team hat die Lieferung zu Bestellung {{orderId, reference}} geändert',
    body: 'Wir haben geändert, wohin oder wie Ihre Dokumente versandt werden.',
    next: 'Bitte prüfen Sie die Adresse Ihrer Bestellung, bevor das Paket abgeht.',
    action: 'Bestellung ansehen',
  },
  letterToSign: {
    title: 'Bitte unterschreiben Sie eine neue Vollmacht zu Auftrag {{requestId, id}}',
    body: 'Die Angaben zu „{{documentType, name}}“ haben sich geändert, und Ihre unterschriebene Vollmacht nennt noch die alten.',
    next: 'Prüfen Sie die Änderung. Laden Sie dann die neue Vollmacht herunter, unterschreiben Sie sie und laden Sie sie hoch.',
    action: 'Neue Vollmacht abrufen',
  },
  followUpRefunded: {
    title: 'Ein Teil von Bestellung {{orderId, reference}} wird erstattet',
    body: 'Das Dokument ist bereits in der Zustellung, daher ist dies nicht mehr möglich: {{documentType, name}}.',
    next: 'Wir erstatten {{totalCents, xaf}} an die Karte oder Nummer, mit der bezahlt wurde.',
    action: 'Bestellung ansehen',
  },
  priceReduced: {
    title: 'Bestellung {{orderId, reference}} kostet jetzt weniger',
    body: 'Sie kostet {{amountCents, xaf}} weniger, als bezahlt wurde.',
    next: 'Wir erstatten die Differenz an die Karte oder Nummer, mit der bezahlt wurde.',
    action: 'Bestellung ansehen',
  },
  supplementDue: {
    title: 'Zu Bestellung {{orderId, reference}} ist ein Aufpreis fällig',
    body: 'Für {{purpose}} sind {{amountCents, xaf}} zu zahlen.',
    next: 'Zahlen Sie ihn bis {{at, time}} (Kameruner Zeit) oder lehnen Sie ihn ab. Bis zur Zahlung ändert sich nichts.',
    action: 'Bestellung ansehen',
  },
  supplementPaid: {
    title: 'Der Aufpreis zu Bestellung {{orderId, reference}} ist bezahlt',
    body: 'Wir verwahren {{amountCents, xaf}} für {{purpose}} auf dem Treuhandkonto.',
    next: 'Ihre Bestellung ist entsprechend angepasst.',
    action: 'Bestellung ansehen',
  },
  supplementLapsed: {
    title: 'Der Aufpreis zu Bestellung {{orderId, reference}} ist verfallen',
    body: 'Der Betrag von {{amountCents, xaf}} für {{purpose}} wurde nicht rechtzeitig bezahlt.',
    next: 'Sie schulden nichts, und Ihre Bestellung läuft unverändert weiter.',
    action: 'Bestellung ansehen',
  },
};
