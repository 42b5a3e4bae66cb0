import type { en } from './en';

export const de: typeof en = {
  available: 'Verfügbare Einnahmen',
  reserved: 'Weitere {{amount}} sind für Auszahlungen reserviert.',
  amount: 'Betrag',
  amountRequired: 'Geben Sie einen Betrag ein',
  tooLarge: 'Verfügbar sind {{amount}}',
  status: 'Status',
  date: 'Datum',
  payout: {
    action: 'Auszahlung anfordern',
    text: 'Der Betrag wird jetzt reserviert und an {{phone}} gesendet, sobald ein Administrator ihn genehmigt hat.',
    confirm: 'Anfordern',
    done: 'Auszahlung angefordert',
  },
  credit: {
    action: 'Ins Guthaben umbuchen',
    text: 'Das Guthaben deckt die Gebühr für jeden Auftrag, den Sie übernehmen. Es kann nicht wieder ausgezahlt werden.',
    confirm: 'Umbuchen',
    done: 'In Ihr Guthaben umgebucht',
  },
  number: {
    title: 'Auszahlungsnummer',
    none: 'Geben Sie die Mobile-Money-Nummer für Ihre Auszahlungen an.',
    add: 'Nummer hinzufügen',
    change: 'Nummer ändern',
    field: 'Mobile-Money-Nummer',
    warning: 'Zu Ihrer Sicherheit ist eine geänderte Nummer erst nach 48 Stunden nutzbar.',
    waits: 'Auszahlungen an diese Nummer können Sie ab dem {{time}} anfordern.',
    save: 'Speichern',
    saved: 'Auszahlungsnummer gespeichert',
  },
  payouts: { title: 'Auszahlungen', to: 'An', reference: 'Referenz oder Notiz' },
  jobs: {
    title: 'Einnahmen je Auftrag',
    none: 'Ihre Einnahmen erscheinen hier, sobald der Treuhandbetrag eines Auftrags freigegeben ist.',
    request: 'Auftrag',
    commission: 'Provision',
    allowance: 'Amtliche Gebühren',
    shipping: 'Versand',
    total: 'Verdient',
  },
};
