import type { en } from './en';

export const de: typeof en = {
  reference: 'Auftrag Nr. {{id}}',
  back: 'Zu den Aufträgen',
  loadFailed: 'Die Auftragsdetails konnten nicht geladen werden',
  notFound: 'Auftrag nicht gefunden',
  notFoundText: 'Auftrag nicht gefunden. Bitte prüfen Sie die URL und versuchen Sie es erneut.',
  toDashboard: 'Zur Übersicht',
  now: {
    working: 'Ihr Auftrag wird bearbeitet. Sie erhalten eine E-Mail, sobald er fertig ist.',
    certified: 'Ihr Dokument ist beglaubigt. Der Agent versendet jetzt das Original.',
    frozen:
      'Die Kartenzahlung wurde bei Ihrer Bank angefochten. Bis zu deren Entscheidung ist der Auftrag eingefroren.',
    disputed:
      'Ein Streitfall ist offen. Ihr Geld bleibt auf dem Treuhandkonto eingefroren, bis unser Team ihn geklärt hat.',
    overdue:
      'Ihr Dokument war am {{date}} fällig und verspätet sich. Unser Team ist informiert. Ihr Geld liegt weiter auf dem Treuhandkonto.',
    reported:
      'Der Agent meldet, dass dieses Dokument nicht zu beschaffen ist. Bestätigt unser Team das, erhalten Sie den vollen Betrag zurück.',
  },
  scan: {
    title: 'Prüfen Sie den Scan vor dem Versand',
    text: 'Lesen Sie jeden Namen, jedes Datum und jede Nummer in der digitalen Kopie. Nach Ihrer Freigabe wird das Original versandt.',
    approve: 'Scan freigeben',
    approved: 'Scan freigegeben',
  },
  receipt: {
    title: 'Ist das Original angekommen?',
    text: 'Bestätigen Sie erst, wenn Sie das Dokument in Händen halten und geprüft haben.',
    confirm: 'Empfang bestätigen',
    effect:
      'Damit werden {{amount}} vom Treuhandkonto freigegeben, und der Agent wird bezahlt. Danach können Sie keinen Streitfall mehr eröffnen.',
    yes: 'Ja, erhalten',
    no: 'Noch nicht',
    confirmed: 'Empfang bestätigt',
  },
  copies: 'Digitale Kopien',
  preview: 'Vorschau',
  summary: {
    title: 'Zusammenfassung',
    status: 'Status',
    submitted: 'Gesendet',
    processingTime: 'Bearbeitungszeit',
    hours_one: '{{count}} Stunde',
    hours_other: '{{count}} Stunden',
    completed: 'Abgeschlossen',
    agentCode: 'Agentencode',
  },
  money: {
    title: 'Ihr Geld',
    document: 'Dokument',
    express: 'Express',
    shipping: 'Versand',
    total: 'Gesamt',
    refund: 'Erstattung',
    unpaid: 'Für diesen Auftrag liegt nichts auf dem Treuhandkonto.',
    held: 'Sanaga verwahrt Ihre Zahlung. Der Agent wird erst nach der Zustellung bezahlt.',
    released: 'Ihre Zahlung wurde vom Treuhandkonto an den Agenten freigegeben.',
    refunds: {
      granted: 'Eine Erstattung von {{amount}} ist bewilligt.',
      owed: 'Wir schulden Ihnen {{amount}}. Der Betrag geht auf demselben Weg zurück.',
      sent: 'Wir haben Ihnen {{amount}} auf demselben Weg erstattet.',
      charged_back: 'Ihre Bank hat Ihnen dieses Geld zurückgebucht.',
    },
    restReleased: 'Der Rest wurde vom Treuhandkonto an den Agenten freigegeben.',
  },
  cancel: {
    action: 'Auftrag stornieren',
    title: 'Diesen Auftrag stornieren?',
    refund: 'Wenn Sie jetzt stornieren, erhalten Sie die vollen {{amount}} zurück.',
    noRefund:
      'Jetzt zu stornieren kostet nichts. Eine Zahlung, die noch unterwegs ist, wird erstattet.',
    keep: 'Behalten',
    done: 'Auftrag storniert',
  },
  openDispute: 'Streitfall eröffnen',
  messages: 'Nachrichten',
  deadlines: {
    unpaid_expiry: 'Wird er nicht bis zum {{date}} bezahlt, wird dieser Auftrag storniert.',
    pool_expiry:
      'Übernimmt ihn bis zum {{date}} kein Agent, wird er storniert und vollständig erstattet.',
    scan_check_end: 'Ohne Antwort bis zum {{date}} wird das Original unverändert versandt.',
    release:
      'Am {{date}} geht Ihre Zahlung automatisch an den Agenten, sofern Sie nicht vorher einen Streitfall eröffnen.',
  },
  answer: {
    needed: 'Ihr Agent hat eine Rückfrage',
    waiting: 'Frist für Ihre Antwort: {{date}}.',
    title: 'Dem Agenten antworten',
    words: 'Ihre Antwort',
    files: 'Dateien (optional)',
    send: 'Antwort senden',
    sent: 'Antwort gesendet',
  },
  correction: {
    title: 'Korrektur anfordern',
    text: 'Der Auftrag geht an den Agenten zurück. Es wird nichts versandt, bevor Ihnen ein neuer Scan zur Prüfung vorliegt.',
    words: 'Was stimmt im Scan nicht?',
    files: 'Dateien (optional)',
    send: 'An Agenten senden',
    sent: 'Korrektur angefordert',
  },
  rating: {
    title: 'Wie zufrieden sind Sie mit Ihrem Agenten?',
    stars: 'Ihre Bewertung',
    starsMissing: 'Wählen Sie 1 bis 5 Sterne',
    comment: 'Kommentar (optional)',
    send: 'Bewertung senden',
    sent: 'Danke für Ihre Bewertung',
  },
};
