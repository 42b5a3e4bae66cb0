import type { Translation } from '../formats.js';
import type { moneyEn } from './en.js';

export const moneyDe: Translation<typeof moneyEn> = {
  paymentReported: {
    title: 'Wir prüfen Ihre Überweisung für Bestellung {{requestId, reference}}',
    body: 'Sie haben eine Überweisung von {{amountCents, xaf}} gemeldet.',
    next: 'Unser Team gleicht sie mit dem Kontoauszug des Anbieters ab und teilt Ihnen das Ergebnis mit. Bitte zahlen Sie nicht erneut.',
    action: 'Bestellung ansehen',
  },
  paymentRejected: {
    title: 'Wir konnten Ihre Überweisung für Bestellung {{requestId, reference}} nicht bestätigen',
    body: 'Ihre Überweisung von {{amountCents, xaf}} wurde nicht angenommen.',
    next: 'Vergleichen Sie die Referenz mit der Nachricht Ihres Anbieters. Haben Sie das Geld gesendet, melden Sie die Überweisung auf der Seite der Bestellung erneut. Wird sie nicht mehr benötigt, erstatten wir sie.',
    action: 'Bestellung ansehen',
  },
  paymentShort: {
    title: 'Ihre Überweisung für Bestellung {{requestId, reference}} war zu niedrig',
    body: 'Wir haben {{refundCents, xaf}} statt {{amountCents, xaf}} erhalten. Das reicht nicht aus.',
    next: 'Wir erstatten den gesendeten Betrag. Ist der Betrag noch offen, zahlen Sie ihn vollständig in einer Überweisung.',
    action: 'Bestellung ansehen',
  },
  paymentInExcess: {
    title: 'Sie haben für Bestellung {{requestId, reference}} zu viel gesendet',
    body: 'Ihre Überweisung lag {{refundCents, xaf}} über dem Gesamtbetrag.',
    next: 'Wir erstatten die Differenz über Ihre ursprüngliche Zahlungsart.',
    action: 'Bestellung ansehen',
  },
  paymentNotNeeded: {
    title: 'Ihre Zahlung für Bestellung {{requestId, reference}} wird erstattet',
    body: 'Ihre Zahlung ging ein, als sie nicht mehr nötig war.',
    next: 'Wir erstatten {{refundCents, xaf}} über Ihre ursprüngliche Zahlungsart.',
    action: 'Bestellung ansehen',
  },
  discrepancyFound: {
    title: 'Eine Zahlung muss geprüft werden',
    body: 'Die Bücher und ein Anbieter stimmen bei einer Zahlung von {{amountCents, xaf}} womöglich nicht überein.',
    next: 'Prüfen Sie die Zahlung beim Anbieter, bereinigen Sie sie und schließen Sie den Fall.',
    action: 'Abweichungen öffnen',
  },
  depositApproved: {
    title: 'Ihre Einzahlung von {{amountCents, cfa}} ist genehmigt',
    body: 'Wir haben Ihr Guthaben um {{amountCents, cfa}} erhöht.',
    next: 'Sie können damit ab sofort Aufträge übernehmen.',
    action: 'Agentenbereich öffnen',
  },
  depositRejected: {
    title: 'Wir konnten Ihre Einzahlung von {{amountCents, cfa}} nicht bestätigen',
    body: 'Ihre Einzahlung wurde nicht angenommen, Ihr Guthaben ist unverändert.',
    next: 'Vergleichen Sie die Referenz mit der Nachricht Ihres Anbieters und melden Sie die Einzahlung erneut.',
    action: 'Agentenbereich öffnen',
  },
  refundSent: {
    title: 'Ihre Erstattung für Bestellung {{requestId, reference}} wurde gesendet',
    body: 'Wir haben {{amountCents, xaf}} über Ihre ursprüngliche Zahlungsart zurückgesendet.',
    next: 'Mobile Money kommt meist sofort an. Auf einer Karte kann die Erstattung zehn Tage dauern.',
    action: 'Bestellung ansehen',
  },
  refundDelayed: {
    title: 'Ihre Erstattung für Bestellung {{requestId, reference}} verzögert sich',
    body: 'Der Anbieter konnte Ihnen {{amountCents, xaf}} nicht zurücksenden.',
    next: 'Unser Team sendet den Betrag manuell und fragt bei Bedarf nach, wohin.',
    action: 'Bestellung ansehen',
  },
  requestFrozen: {
    title: 'Auftrag {{requestId, id}} ist eingefroren',
    body: 'Die Kartenzahlung für diesen Auftrag wurde bei der Bank angefochten.',
    next: 'Bis die Bank entscheidet, kann der Auftrag weder storniert noch zurückgegeben oder abgerechnet werden. Wird die Zahlung zurückgebucht, endet der Auftrag.',
    action: 'Auftrag ansehen',
  },
  chargebackToAnswer: {
    title: 'Für die Zahlung zu Auftrag {{requestId, id}} läuft eine Rückbuchung',
    body: 'Der Karteninhaber hat {{totalCents, xaf}} bei seiner Bank angefochten, und der Auftrag ist eingefroren.',
    next: 'Antworten Sie vor Fristablauf im Stripe-Dashboard auf die Anfechtung.',
    action: 'Auftrag ansehen',
  },
  requestUnfrozen: {
    title: 'Auftrag {{requestId, id}} ist nicht mehr eingefroren',
    body: 'Die Bank hat die Kartenzahlung bestätigt.',
    next: 'Der Auftrag geht dort weiter, wo er angehalten wurde.',
    action: 'Auftrag ansehen',
  },
  requestChargedBack: {
    title: 'Auftrag {{requestId, id}} wurde storniert',
    body: 'Die Zahlung für diesen Auftrag ging an den Zahler zurück.',
    next: 'Was zurückgezahlt wurde, erstatten wir nicht noch einmal. Um das Dokument zu erhalten, erteilen Sie einen neuen Auftrag.',
    action: 'Auftrag ansehen',
  },
  payoutSent: {
    title: 'Ihre Auszahlung von {{amountCents, cfa}} wurde gesendet',
    body: 'Wir haben {{amountCents, cfa}} an Ihre Mobile-Money-Nummer gesendet.',
    next: 'Falls das Geld nicht ankommt, wenden Sie sich mit der Transaktionsreferenz an den Support.',
    action: 'Einnahmen ansehen',
  },
  payoutRejected: {
    title: 'Ihre Auszahlung von {{amountCents, cfa}} wurde abgelehnt',
    body: 'Die {{amountCents, cfa}} sind wieder in Ihren Einnahmen.',
    next: 'Prüfen Sie Ihre Auszahlungsnummer und fordern Sie die Auszahlung erneut an.',
    action: 'Einnahmen ansehen',
  },
  payoutNumberChanged: {
    title: 'Ihre Auszahlungsnummer wurde geändert',
    body: 'Auszahlungen an die neue Nummer sind ab dem {{usableFrom, time}} (Ortszeit Douala) möglich.',
    next: 'Falls Sie das nicht waren, ändern Sie Ihr Passwort und wenden Sie sich sofort an den Support.',
    action: 'Einnahmen ansehen',
  },
  creditRaised: {
    title: 'Ihr Guthaben wurde korrigiert',
    body: 'Unser Team hat Ihr Guthaben um {{amountCents, cfa}} erhöht.',
    next: 'Falls das unerwartet kommt, wenden Sie sich an den Support.',
    action: 'Agentenbereich öffnen',
  },
  creditLowered: {
    title: 'Ihr Guthaben wurde korrigiert',
    body: 'Unser Team hat {{amountCents, cfa}} von Ihrem Guthaben abgezogen.',
    next: 'Falls das unerwartet kommt, wenden Sie sich an den Support.',
    action: 'Agentenbereich öffnen',
  },
  earningsRaised: {
    title: 'Ihre Einnahmen wurden korrigiert',
    body: 'Unser Team hat Ihre Einnahmen um {{amountCents, cfa}} erhöht.',
    next: 'Falls das unerwartet kommt, wenden Sie sich an den Support.',
    action: 'Einnahmen ansehen',
  },
  earningsLowered: {
    title: 'Ihre Einnahmen wurden korrigiert',
    body: 'Unser Team hat {{amountCents, cfa}} von Ihren Einnahmen abgezogen.',
    next: 'Falls das unerwartet kommt, wenden Sie sich an den Support.',
    action: 'Einnahmen ansehen',
  },
  refundedAtProvider: {
    title: 'Auftrag {{requestId, id}} wurde beim Anbieter erstattet',
    body: 'Der Anbieter hat {{amountCents, xaf}} an den Kunden zurückgezahlt, ohne dass unsere Bücher eine Erstattung enthielten. Der Betrag ist jetzt gebucht.',
    next: 'Eine volle Erstattung storniert einen noch nicht abgerechneten Auftrag. Sonst trägt die Plattform den Betrag, sofern der Auftrag nicht später erstattet wird.',
    action: 'Buchhaltung öffnen',
  },
  booksUnbalanced: {
    title: 'Die Bücher sind nicht ausgeglichen',
    body: 'Die Prüfung vom {{checkedAt, time}} (Ortszeit Douala) hat abweichende Beträge gefunden.',
    next: 'Lesen Sie die Ergebnisse, bevor Sie eine Erstattung oder Auszahlung senden. Sie werden täglich erinnert, bis die Bücher ausgeglichen sind.',
    action: 'Buchhaltung öffnen',
  },
};
