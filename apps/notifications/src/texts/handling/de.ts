import type { Translation } from '../formats.js';
import type { handlingEn } from './en.js';

export const handlingDe: Translation<typeof handlingEn> = {
  requestAssignedToAgent: {
    title: 'Auftrag {{requestId, id}} gehört Ihnen',
    body: 'Sie sind jetzt der Agent für „{{documentType, name}}“.',
    next: 'Das Dokument ist bis zum {{dueDate, date}} fällig.',
    action: 'Einsatz öffnen',
  },
  requestOffered: {
    title: 'Ein Auftrag in Ihrem Gebiet: {{requestId, id}}',
    body: 'Der Auftrag „{{documentType, name}}“ wartet auf einen Agenten und wird mit {{payoutCents, cfa}} vergütet.',
    next: 'Wer ihn zuerst übernimmt, bekommt ihn.',
    action: 'Agentenbereich öffnen',
  },
  requestToScreen: {
    title: 'Auftrag {{requestId, id}} muss vorgeprüft werden',
    body: 'Der Auftrag „{{documentType, name}}“ ist bezahlt. Agenten sehen ihn erst nach der Vorprüfung.',
    next: 'Prüfen Sie ihn und bieten Sie ihn dann den Agenten an.',
    action: 'Adminbereich öffnen',
  },
  requestTakenFromAgent: {
    title: 'Auftrag {{requestId, id}} ist Ihnen nicht mehr zugewiesen',
    body: 'Ein Administrator hat Ihnen den Auftrag „{{documentType, name}}“ entzogen.',
    next: 'Stellen Sie die Arbeit daran ein. Ihr Guthabenverlauf zeigt, ob die Gebühr erstattet wurde.',
    action: 'Agentenbereich öffnen',
  },
  requestBackInPool: {
    title: 'Auftrag {{requestId, id}} geht an einen anderen Agenten',
    body: 'Ihr Agent kann den Auftrag „{{documentType, name}}“ nicht mehr bearbeiten, daher bieten wir ihn anderen an.',
    next: 'Ihr Geld bleibt auf dem Treuhandkonto. Wir melden uns, sobald ein Agent den Auftrag übernimmt.',
    action: 'Auftrag ansehen',
  },
  progressNoted: {
    title: 'Neues zu Auftrag {{requestId, id}}',
    body: 'Ihr Agent hat eine Notiz zu „{{documentType, name}}“ hinzugefügt.',
    next: 'Sie finden sie im Verlauf Ihres Auftrags.',
    action: 'Auftrag ansehen',
  },
  informationAsked: {
    title: 'Ihr Agent hat eine Rückfrage zu Auftrag {{requestId, id}}',
    body: 'Ihr Agent hat eine Frage zu „{{documentType, name}}“.',
    next: 'Bitte antworten Sie bald: Sonst kann sich Ihr Dokument verspäten.',
    action: 'Frage beantworten',
  },
  informationGiven: {
    title: 'Der Kunde hat zu Auftrag {{requestId, id}} geantwortet',
    body: 'Ihre Frage zu „{{documentType, name}}“ wurde beantwortet.',
    next: 'Das Dokument ist jetzt bis zum {{dueDate, date}} fällig.',
    action: 'Einsatz öffnen',
  },
  reportedUnobtainable: {
    title: 'Ihr Agent konnte das Dokument zu Auftrag {{requestId, id}} nicht beschaffen',
    body: 'Ihr Agent meldet, dass das Dokument „{{documentType, name}}“ nicht zu beschaffen ist.',
    next: 'Unser Team prüft die Belege. Bestätigt sich die Meldung, erhalten Sie den vollen Betrag zurück.',
    action: 'Auftrag ansehen',
  },
  reportToReview: {
    title: 'Auftrag {{requestId, id}}: Dokument als nicht beschaffbar gemeldet',
    body: 'Der Agent meldet, dass das Dokument „{{documentType, name}}“ nicht zu beschaffen ist.',
    next: 'Prüfen Sie die Belege und bestätigen Sie die Meldung oder weisen Sie sie zurück.',
    action: 'Adminbereich öffnen',
  },
  reportDismissed: {
    title: 'Die Arbeit an Auftrag {{requestId, id}} geht weiter',
    body: 'Unser Team hat die Meldung geprüft und hält das Dokument „{{documentType, name}}“ weiterhin für beschaffbar.',
    next: 'Der Auftrag bleibt bei seinem Agenten und das Geld auf dem Treuhandkonto.',
    action: 'Sanaga öffnen',
  },
  foundUnobtainable: {
    title: 'Auftrag {{requestId, id}} ist nicht erfüllbar und wird erstattet',
    body: 'Es tut uns leid: Das Dokument „{{documentType, name}}“ ist nicht zu beschaffen.',
    next: 'Wir erstatten {{totalCents, xaf}} an die Karte oder Nummer, mit der bezahlt wurde. Die Seite Ihres Auftrags zeigt, wie Sie weiter vorgehen können.',
    action: 'Auftrag ansehen',
  },
  correctionRequested: {
    title: 'Der Kunde bittet um eine Korrektur zu Auftrag {{requestId, id}}',
    body: 'Der Kunde hat im Scan von „{{documentType, name}}“ einen Fehler gefunden.',
    next: 'Lesen Sie seine Nachricht, lassen Sie das Dokument korrigieren und laden Sie einen neuen Scan hoch.',
    action: 'Einsatz öffnen',
  },
  shippingCorrected: {
    title: 'Neue Sendungsdaten zu Auftrag {{requestId, id}}',
    body: 'Ihr Agent hat die Versandangaben für „{{documentType, name}}“ korrigiert.',
    next: 'Verwenden Sie ab jetzt diese Angaben.',
    action: 'Auftrag ansehen',
  },
  agentRated: {
    title: 'Sie haben eine Bewertung für Auftrag {{requestId, id}} erhalten',
    body: 'Der Kunde hat Ihre Arbeit am Auftrag „{{documentType, name}}“ bewertet.',
    next: 'Ihre Gesamtbewertung sehen Sie im Agentenbereich.',
    action: 'Agentenbereich öffnen',
  },
  disputeToReview: {
    title: 'Zu Auftrag {{requestId, id}} ist ein Streitfall offen',
    body: 'Das Geld für „{{documentType, name}}“ ist eingefroren, bis der Streitfall geklärt ist.',
    next: 'Hören Sie beide Seiten an und treffen Sie dann eine Entscheidung.',
    action: 'Adminbereich öffnen',
  },
  disputeResolved: {
    title: 'Der Streitfall zu Auftrag {{requestId, id}} ist geklärt',
    body: 'Unser Team hat den Streitfall zu „{{documentType, name}}“ entschieden.',
    next: 'Im Auftrag sehen Sie die Entscheidung und was sie für das Geld bedeutet.',
    action: 'Entscheidung ansehen',
  },
  disputeLost: {
    title: 'Auftrag {{requestId, id}} wurde nach dem Streitfall storniert',
    body: 'Unser Team hat entschieden, „{{documentType, name}}“ zu stornieren und dem Kunden alles zu erstatten.',
    next: 'Stellen Sie die Arbeit daran ein. Etwaige Anmerkungen zur Entscheidung finden Sie im Agentenbereich.',
    action: 'Agentenbereich öffnen',
  },
  shippingRefunded: {
    title: 'Der Versand zu Auftrag {{requestId, id}} wird erstattet',
    body: 'Für „{{documentType, name}}“ wurde nichts versandt, daher werden die Versandkosten von {{amountCents, xaf}} erstattet.',
    next: 'Das Geld geht an die Karte oder Nummer zurück, mit der bezahlt wurde. Ihr Auftrag zeigt die gesamte Erstattung.',
    action: 'Auftrag ansehen',
  },
  statusSet: {
    title: 'Unser Team hat Auftrag {{requestId, id}} aktualisiert',
    body: 'Ein Administrator hat den Status von „{{documentType, name}}“ geändert.',
    next: 'Im Auftrag sehen Sie den aktuellen Stand.',
    action: 'Auftrag ansehen',
  },
  messageReceived: {
    title: 'Neue Nachricht zu Auftrag {{requestId, id}}',
    body: 'Jemand hat Ihnen zu diesem Auftrag geschrieben.',
    next: 'Nachrichten bleiben auf Sanaga, wo unser Team sie bei Problemen einsehen kann.',
    action: 'Nachricht lesen',
  },
  claimingPaused: {
    title: 'Sie können vorerst keine Aufträge übernehmen',
    body: 'Sie haben in 30 Tagen mehrere Aufträge zurückgegeben.',
    next: 'Übernommene Aufträge können Sie abschließen. Neue können Sie übernehmen, sobald ein Administrator die Rückgaben geprüft hat.',
    action: 'Agentenbereich öffnen',
  },
  claimingToReview: {
    title: 'Die Rückgaben eines Agenten müssen geprüft werden',
    body: 'Ein Agent hat zu viele Aufträge zurückgegeben und kann bis zu Ihrer Prüfung keine übernehmen.',
    next: 'Sehen Sie sich seine Gründe an und lassen Sie ihn dann weitermachen oder deaktivieren Sie ihn.',
    action: 'Adminbereich öffnen',
  },
  claimingResumed: {
    title: 'Sie können wieder Aufträge übernehmen',
    body: 'Ein Administrator hat Ihre Rückgaben geprüft.',
    next: 'Die verfügbaren Aufträge sehen Sie im Agentenbereich.',
    action: 'Agentenbereich öffnen',
  },
};
