import type { en } from './en';

export const de: typeof en = {
  balance: {
    credit: 'Guthaben',
    creditHint: 'Deckt die Gebühr für jeden Auftrag, den Sie übernehmen',
    earnings: 'Einnahmen',
    earningsHint: 'Steht Ihnen für abgeschlossene Aufträge zu',
  },
  topUp: {
    title: 'Jetzt aufladen',
    text: 'Ihr Guthaben steigt sofort nach der Zahlung, ohne Prüfung.',
    mtn_mobile_money: 'Mit MTN MoMo aufladen',
    orange_money: 'Mit Orange Money aufladen',
    confirm: 'Bezahlen',
  },
  numbers: {
    title: 'Nummern für Einzahlungen',
    send: 'Senden Sie Mobile Money an eine dieser Nummern.',
    keep: 'Bewahren Sie die Bestätigungs-SMS auf: Sie enthält die Transaktionsreferenz.',
    report:
      'Melden Sie die Einzahlung im Formular. Sie wird meist innerhalb von 24 Stunden genehmigt.',
  },
  form: {
    title: 'Einzahlung melden',
    amount: 'Betrag',
    tooSmall: 'Die Mindesteinzahlung beträgt {{amount}} CFA',
    tooLarge: 'Die Höchsteinzahlung beträgt {{amount}} CFA',
    screenshot: 'Screenshot (optional)',
    skipScreenshot: 'Ohne fortfahren',
    submit: 'Einzahlung melden',
    submitted: 'Einzahlung gemeldet',
    submittedText: 'Ein Administrator wird Ihre Einzahlung prüfen.',
    failed: 'Die Einzahlung konnte nicht gemeldet werden. Bitte versuchen Sie es erneut.',
  },
  transactions: {
    title: 'Guthabenverlauf',
    none: 'Ihr Guthaben hat sich noch nicht verändert.',
    kind: 'Buchung',
    request: 'Auftrag',
    balanceAfter: 'Neuer Stand',
  },
  history: {
    title: 'Bisherige Einzahlungen',
    none: 'Sie haben noch nichts eingezahlt.',
    amount: 'Betrag',
    stated: 'Ihre Angabe: {{amount}}',
    status: 'Status',
    provider: 'Anbieter',
    reference: 'Referenz',
    date: 'Datum',
    notes: 'Admin-Notizen',
  },
};
