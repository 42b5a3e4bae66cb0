import type { Translation } from '../formats.js';
import type { variantsEn } from './en.js';

export const variantsDe: Translation<typeof variantsEn> = {
  order: {
    requestSubmitted: {
      title: 'Wir haben Ihre Bestellung {{orderId, reference}} erhalten',
      body: 'Ihre Bestellung ist gespeichert: {{documentType, name}}. Der Gesamtbetrag ist {{totalCents, xaf}}.',
      next: 'Bezahlen Sie sie, damit die Agenten beginnen können. Ihr Geld bleibt bis zur Lieferung auf dem Treuhandkonto.',
      action: 'Bestellung bezahlen',
    },
    requestPaid: {
      title: 'Zahlung für Bestellung {{orderId, reference}} bestätigt',
      body: 'Wir verwahren {{totalCents, xaf}} auf dem Treuhandkonto für: {{documentType, name}}.',
      next: 'Wir melden uns, sobald geprüfte Agenten die Arbeit übernehmen.',
      action: 'Bestellung ansehen',
    },
    requestAssigned: {
      title: 'Ein Agent arbeitet an Bestellung {{orderId, reference}}',
      body: 'Ein geprüfter Agent ist nun zuständig für: {{documentType, name}}.',
      next: 'Diese Arbeit sollte bis zum {{dueDate, date}} erledigt sein.',
      action: 'Bestellung ansehen',
    },
    requestBackInPool: {
      title: 'Ein Einsatz zu Bestellung {{orderId, reference}} geht an einen anderen Agenten',
      body: 'Ihr Agent kann dies nicht mehr bearbeiten, daher bieten wir es anderen an: {{documentType, name}}.',
      action: 'Bestellung ansehen',
    },
    requestCertified: { next: 'Ihre Bestellung zeigt, wie es weitergeht.' },
    scanToCheck: {
      next: 'Prüfen Sie Namen und Datumsangaben, und geben Sie den Scan frei oder bitten Sie um eine Korrektur.',
    },
    scanCheckEnded: {
      title: 'Die Prüffrist zu Auftrag {{requestId, id}} ist abgelaufen',
      next: 'Ihre Bestellung zeigt, wie es weitergeht.',
    },
    requestShipped: {
      title: 'Bestellung {{orderId, reference}} wurde versandt',
      body: 'Ein Paket ist unterwegs zu Ihrer Lieferadresse, mit: {{documentType, name}}.',
      action: 'Bestellung ansehen',
    },
    shippingCorrected: {
      title: 'Neue Sendungsdaten zu Bestellung {{orderId, reference}}',
      action: 'Bestellung ansehen',
    },
    requestDelivered: {
      title: 'Bestellung {{orderId, reference}} wurde zugestellt',
      body: 'Das Paket ist als zugestellt gemeldet, mit: {{documentType, name}}.',
    },
    receiptConfirmed: {
      title: 'Sie haben den Empfang von Bestellung {{orderId, reference}} bestätigt',
      body: 'Das Treuhandgeld ist freigegeben für: {{documentType, name}}.',
      next: 'Die Scans bleiben auf der Seite Ihrer Bestellung. Danke für Ihr Vertrauen.',
      action: 'Bestellung ansehen',
    },
    escrowReleased: {
      title: 'Das Treuhandgeld zu Bestellung {{orderId, reference}} ist freigegeben',
      body: 'Es wurde kein Problem gemeldet, daher ist das Treuhandgeld freigegeben für: {{documentType, name}}.',
      next: 'Die Scans bleiben auf der Seite Ihrer Bestellung. Danke für Ihr Vertrauen.',
      action: 'Bestellung ansehen',
    },
    requestCancelled: {
      title: 'Eine Stornierung in Bestellung {{orderId, reference}}',
      body: 'Storniert: {{documentType, name}}.',
      next: 'Für das Stornierte schulden Sie nichts. Ihre Bestellung zeigt, ob noch etwas offen ist.',
      action: 'Bestellung ansehen',
    },
    requestCancelledWithRefund: {
      title: 'Eine Stornierung in Bestellung {{orderId, reference}} wird erstattet',
      body: 'Storniert: {{documentType, name}}.',
      action: 'Bestellung ansehen',
    },
    latePaymentRefunded: {
      title: 'Eine Zahlung für Bestellung {{orderId, reference}} wird erstattet',
      body: 'Sie ging ein, nachdem die Bestellung geschlossen wurde.',
      action: 'Bestellung ansehen',
    },
    unpaidExpiryNear: {
      title: 'Bestellung {{orderId, reference}} ist noch unbezahlt',
      body: 'Ihre Bestellung wird am {{at, time}} (Kameruner Zeit) storniert, wenn sie nicht bezahlt wird: {{documentType, name}}.',
      action: 'Bestellung bezahlen',
    },
    expiredUnpaid: {
      title: 'Bestellung {{orderId, reference}} ist abgelaufen',
      body: 'Ihre Bestellung wurde nicht rechtzeitig bezahlt und ist storniert: {{documentType, name}}.',
      action: 'Bestellung ansehen',
    },
    poolExpiryNear: {
      title: 'Ein Einsatz zu Bestellung {{orderId, reference}} hat noch keinen Agenten',
      next: 'Das dafür Bezahlte wird dann erstattet, und der Rest der Bestellung läuft weiter.',
      action: 'Details ansehen',
    },
    expiredUnclaimed: {
      title:
        'Kein Agent hat einen Einsatz zu Bestellung {{orderId, reference}} übernommen: Er wird erstattet',
      body: 'Es tut uns leid: Es war kein Agent verfügbar, daher ist storniert: {{documentType, name}}.',
      action: 'Bestellung ansehen',
    },
    releaseNear: {
      title: 'Haben Sie Bestellung {{orderId, reference}} erhalten?',
      body: 'Am {{at, time}} (Kameruner Zeit) wird das Treuhandgeld freigegeben für: {{documentType, name}}.',
      action: 'Bestellung ansehen',
    },
    deliveryDue: {
      title: 'Ist das Paket zu Bestellung {{orderId, reference}} angekommen?',
      body: 'Das Paket sollte inzwischen angekommen sein.',
      action: 'Bestellung ansehen',
    },
    overdue: {
      title: 'Bestellung {{orderId, reference}} ist verspätet',
      body: 'Fällig am {{dueDate, date}} und noch nicht fertig: {{documentType, name}}.',
      next: 'Unser Team ist informiert, und Ihr Geld bleibt auf dem Treuhandkonto.',
      action: 'Bestellung ansehen',
    },
    requestDisputed: {
      title: 'Zu Bestellung {{orderId, reference}} ist ein Streitfall eröffnet',
      action: 'Details ansehen',
    },
    requestFrozen: {
      title: 'Bestellung {{orderId, reference}} ist eingefroren',
      body: 'Die Kartenzahlung für diese Bestellung wurde bei der Bank angefochten.',
      next: 'Bis die Bank entscheidet, kann nichts storniert, zurückgegeben oder abgerechnet werden. Wird die Zahlung zurückgebucht, endet die Bestellung.',
      action: 'Details ansehen',
    },
    requestUnfrozen: {
      title: 'Bestellung {{orderId, reference}} ist nicht mehr eingefroren',
      next: 'Die Bestellung läuft dort weiter, wo sie angehalten wurde.',
      action: 'Details ansehen',
    },
    requestChargedBack: {
      title: 'Bestellung {{orderId, reference}} wurde storniert',
      body: 'Die Zahlung ging an den Zahler zurück, daher ist storniert: {{documentType, name}}.',
      action: 'Bestellung ansehen',
    },
    requestOffered: {
      title: 'Ein Einsatz in Ihrem Gebiet: Bestellung {{orderId, reference}}',
      body: 'Ein Einsatz wartet auf einen Agenten und bringt {{payoutCents, cfa}}: {{documentType, name}}.',
    },
    requestAssignedToAgent: {
      title: 'Sie haben neue Arbeit zu Bestellung {{orderId, reference}}',
      body: 'Sie sind jetzt der Agent für: {{documentType, name}}.',
      next: 'Der Einsatz zeigt jede Frist und wohin die Dokumente gehen.',
    },
    requestTakenFromAgent: {
      title: 'Ihr Einsatz zu Bestellung {{orderId, reference}} wurde Ihnen entzogen',
    },
    requestCancelledForAgent: {
      title: 'Eine Stornierung in Ihrem Einsatz zu Bestellung {{orderId, reference}}',
      body: 'Storniert: {{documentType, name}}.',
      next: 'Stellen Sie die Arbeit am Stornierten ein. Ihr Agentenbereich zeigt, was vom Einsatz bleibt.',
    },
    overdueForAgent: {
      title: 'Ihr Einsatz zu Bestellung {{orderId, reference}} ist überfällig',
      body: 'Fällig am {{dueDate, date}} und noch nicht fertig: {{documentType, name}}.',
    },
    shippingDue: {
      title: 'Bitte versenden Sie das Paket zu Bestellung {{orderId, reference}}',
      body: 'Ihr Paket ist bereit und hätte bereits versandt werden sollen.',
    },
    deliveryDueForAgent: {
      title: 'Ist das Paket zu Bestellung {{orderId, reference}} angekommen?',
      body: 'Das Paket sollte inzwischen angekommen sein.',
    },
    earningsReleased: {
      title: 'Sie haben {{payoutCents, cfa}} für Bestellung {{orderId, reference}} verdient',
    },
  },
  digital: {
    scanToCheck: {
      body: 'Das Dokument „{{documentType, name}}“ ist beglaubigt, und Sie wollten den Scan prüfen.',
      next: 'Prüfen Sie Namen und Datumsangaben, und geben Sie den Scan frei oder bitten Sie um eine Korrektur.',
    },
    scanCheckEndNear: {
      body: 'Der Scan von „{{documentType, name}}“ gilt ab {{at, time}} (Kameruner Zeit) als freigegeben.',
    },
    requestDelivered: {
      title: 'Ihr Scan ist zugestellt: Bestellung {{orderId, reference}}',
      body: 'Der Scan ist Ihre Lieferung, Papier wird nicht versandt. Sie können nun herunterladen: {{documentType, name}}.',
      next: 'Prüfen Sie ihn und bestätigen Sie den Empfang, damit Ihr Agent bezahlt wird. Bis dahin können Sie noch das Original bestellen oder einen Streitfall eröffnen.',
      action: 'Scan herunterladen',
    },
    releaseNear: {
      next: 'Stimmt etwas mit einem Scan nicht, oder möchten Sie auch das Original, teilen Sie uns das vorher mit.',
    },
  },
  link: {
    paymentReported: {
      title: 'Wir prüfen eine Überweisung für Bestellung {{orderId, reference}}',
      body: 'Jemand hat über Ihren Zahlungslink eine Überweisung von {{amountCents, xaf}} gemeldet.',
    },
    paymentRejected: {
      title: 'Wir konnten eine Überweisung für Bestellung {{orderId, reference}} nicht bestätigen',
      body: 'Die über Ihren Zahlungslink gemeldete Überweisung von {{amountCents, xaf}} wurde nicht angenommen.',
      next: 'Bitten Sie den Zahler, die Referenz zu prüfen und die Überweisung erneut zu melden, falls das Geld gesendet wurde.',
    },
    paymentShort: {
      title: 'Eine Zahlung für Bestellung {{orderId, reference}} geht an den Zahler zurück',
      next: 'Wir erstatten {{refundCents, xaf}} an die Person, die bezahlt hat. Ihre Bestellung zeigt, ob noch etwas offen ist.',
    },
    paymentInExcess: {
      title: 'Für Bestellung {{orderId, reference}} wurde zu viel bezahlt',
      body: 'Eine Überweisung über Ihren Zahlungslink lag {{refundCents, xaf}} über dem Gesamtbetrag.',
      next: 'Wir erstatten {{refundCents, xaf}} an die Person, die bezahlt hat. Ihre Bestellung zeigt, ob noch etwas offen ist.',
    },
    paymentNotNeeded: {
      title: 'Eine Zahlung für Bestellung {{orderId, reference}} geht an den Zahler zurück',
      body: 'Eine Zahlung über Ihren Link ging ein, als sie nicht mehr nötig war.',
      next: 'Wir erstatten {{refundCents, xaf}} an die Person, die bezahlt hat. Ihre Bestellung zeigt, ob noch etwas offen ist.',
    },
    refundSent: {
      title: 'Eine Erstattung für Bestellung {{orderId, reference}} wurde gesendet',
      body: 'Wir haben {{amountCents, xaf}} an die Person zurückgesendet, die über Ihren Link bezahlt hat.',
    },
    refundDelayed: {
      title: 'Eine Erstattung für Bestellung {{orderId, reference}} verzögert sich',
      body: 'Der Anbieter konnte {{amountCents, xaf}} nicht an die Person zurücksenden, die über Ihren Link bezahlt hat.',
    },
  },
};
