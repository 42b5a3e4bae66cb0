import type { Translation } from '../formats.js';
import type { jobsEn } from './en.js';

export const jobsDe: Translation<typeof jobsEn> = {
  detailsChanged: {
    title: 'Die Angaben zu Auftrag {{requestId, id}} haben sich geändert',
    body: 'Die Angaben, die Sie für „{{documentType, name}}“ erhalten haben, wurden korrigiert.',
    next: 'Der Verlauf zeigt die alten und neuen Werte. Laden Sie die Unterlagen neu herunter, bevor Sie sie verwenden.',
    action: 'Einsatz öffnen',
  },
  townChanged: {
    title: 'Auftrag {{requestId, id}} geht an einen anderen Ort',
    body: '„{{documentType, name}}“ wird nun an einem anderen Ort beschafft und gehört nicht mehr zu Ihren Aufträgen.',
    next: 'Eine dafür gezahlte Gebühr erhalten Sie zurück, und es zählt nicht als Rückgabe.',
    action: 'Agentenbereich öffnen',
  },
  townDismissed: {
    title: 'Auftrag {{requestId, id}} bleibt an seinem Ort',
    body: 'Der andere Ort, den Sie für „{{documentType, name}}“ gemeldet haben, wurde nicht bestätigt.',
    next: 'Das Dokument ist nun bis zum {{dueDate, date}} fällig.',
    action: 'Einsatz öffnen',
  },
  addressChanged: {
    title: 'Bestellung {{orderId, reference}} hat eine neue Adresse',
    body: 'Die Adresse oder der Empfänger des Pakets, das Sie versenden, hat sich geändert.',
    next: 'Übernehmen Sie die neue Adresse aus dem Einsatz, und werfen Sie ein schon erstelltes Etikett weg.',
    action: 'Einsatz öffnen',
  },
  paperAdded: {
    title: 'Der Kunde möchte nun die Originale zu Bestellung {{orderId, reference}}',
    body: 'Ein Scan genügt nicht mehr. Auch das Original ist zu versenden: {{documentType, name}}.',
    next: 'Der Einsatz zeigt, wohin es geht und ob das Paket versandbereit ist.',
    action: 'Einsatz öffnen',
  },
  expressAdded: {
    title: 'Auftrag {{requestId, id}} ist jetzt Express',
    body: 'Der Kunde hat die Expressbearbeitung von „{{documentType, name}}“ bezahlt.',
    next: 'Das Dokument ist nun bis zum {{dueDate, date}} fällig.',
    action: 'Einsatz öffnen',
  },
  papersArrived: {
    title: 'Sie können mit Bestellung {{orderId, reference}} beginnen',
    body: 'Ihnen liegt nun das nötige Dokument vor für: {{documentType, name}}.',
    next: 'Ihre Frist läuft ab jetzt, und die Arbeit ist bis zum {{dueDate, date}} fällig.',
    action: 'Einsatz öffnen',
  },
  paperAwaited: {
    title: 'Warten Sie auf ein neues Dokument zu Bestellung {{orderId, reference}}',
    body: 'Ein Dokument wird neu beschafft, daher muss dies warten: {{documentType, name}}.',
    next: 'Verwenden Sie das alte Dokument nicht. Ihre Frist beginnt neu, sobald das neue bei Ihnen ist.',
    action: 'Einsatz öffnen',
  },
  parcelReady: {
    title: 'Das Paket zu Bestellung {{orderId, reference}} ist versandbereit',
    body: 'Ihrem Paket steht nichts mehr im Weg.',
    next: 'Senden Sie es an die Adresse im Einsatz, und tragen Sie Kurierdienst und Sendungsnummer ein.',
    action: 'Einsatz öffnen',
  },
  handOverComing: {
    title: 'Dokumente zu Bestellung {{orderId, reference}} sind auf dem Weg zu Ihnen',
    body: 'Ein anderer Agent hat Ihnen ein Paket gesendet.',
    next: 'Der Einsatz zeigt die Sendungsnummer. Bestätigen Sie den Eingang, sobald Sie es haben.',
    action: 'Einsatz öffnen',
  },
  handOverCorrected: {
    title: 'Neue Sendungsdaten zu Bestellung {{orderId, reference}}',
    body: 'Der Agent, der Ihnen ein Paket gesendet hat, hat die Versanddaten korrigiert.',
    next: 'Der Einsatz zeigt die ab jetzt gültigen Daten.',
    action: 'Einsatz öffnen',
  },
  handOverArrived: {
    title: 'Ihr Paket zu Bestellung {{orderId, reference}} ist angekommen',
    body: 'Der nächste Agent hat die Dokumente erhalten, die Sie gesendet haben.',
    next: 'Sie werden bezahlt, sobald die Bestellung beim Kunden ist und das Treuhandgeld freigegeben wird.',
    action: 'Einsatz öffnen',
  },
  handOverDue: {
    title: 'Sind die Dokumente zu Bestellung {{orderId, reference}} bei Ihnen angekommen?',
    body: 'Das Paket, das Ihnen ein anderer Agent gesendet hat, sollte inzwischen da sein.',
    next: 'Wenn Sie es haben, bestätigen Sie den Eingang. Wenn nicht, rufen Sie den Absender oder den Kurierdienst an.',
    action: 'Einsatz öffnen',
  },
  handOverStalled: {
    title: 'Eine Übergabe zu Bestellung {{orderId, reference}} ist nicht angekommen',
    body: 'Der nächste Agent wurde erinnert und hat das Paket mit „{{documentType, name}}“ nicht bestätigt.',
    next: 'Kontaktieren Sie beide Agenten, und erfassen Sie den Eingang, falls es da ist.',
    action: 'Adminbereich öffnen',
  },
  feeToReview: {
    title: 'Zu Auftrag {{requestId, id}} wird eine amtliche Gebühr vorgeschlagen',
    body: 'Der Agent meldet, dass ein Amt für „{{documentType, name}}“ eine unvorhergesehene Gebühr verlangt.',
    next: 'Prüfen Sie die Belege, und genehmigen Sie die Gebühr oder lehnen Sie sie ab. Nur dann, wenn Sie zustimmen, soll der Kunde zahlen.',
    action: 'Adminbereich öffnen',
  },
  feeApproved: {
    title: 'Ihre amtliche Gebühr zu Auftrag {{requestId, id}} ist genehmigt',
    body: 'Wir haben den Kunden gebeten, {{amountCents, cfa}} zu zahlen.',
    next: 'Legen Sie sie noch nicht aus: Wir melden uns, sobald der Kunde bezahlt hat.',
    action: 'Einsatz öffnen',
  },
  feeRejected: {
    title: 'Ihre amtliche Gebühr zu Auftrag {{requestId, id}} wurde abgelehnt',
    body: 'Unser Team hat die vorgeschlagenen {{amountCents, cfa}} nicht genehmigt.',
    next: 'Sie wird Ihnen nicht erstattet. Kommen Sie ohne sie nicht weiter, melden Sie das oder geben Sie den Einsatz zurück.',
    action: 'Einsatz öffnen',
  },
  feeDeclined: {
    title: 'Die amtliche Gebühr zu Auftrag {{requestId, id}} wird nicht bezahlt',
    body: 'Der Kunde hat die {{amountCents, cfa}} abgelehnt oder nicht rechtzeitig bezahlt.',
    next: 'Sie wird Ihnen nicht erstattet. Kommen Sie ohne sie nicht weiter, melden Sie das oder geben Sie den Einsatz zurück.',
    action: 'Einsatz öffnen',
  },
  feePaid: {
    title: 'Die amtliche Gebühr zu Auftrag {{requestId, id}} ist bezahlt',
    body: 'Wir verwahren {{amountCents, cfa}} für die vorgeschlagene Gebühr auf dem Treuhandkonto.',
    next: 'Sie können das Amt bezahlen. Bei der Freigabe erhalten Sie die Gebühr vollständig zurück.',
    action: 'Einsatz öffnen',
  },
};
