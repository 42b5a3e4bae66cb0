import type { en } from './en';

export const de: typeof en = {
  export: {
    title: 'Ihre Daten',
    hint: 'Erhalten Sie eine Kopie der Daten, die Sanaga über Sie speichert.',
    contents:
      'Eine ZIP-Datei enthält Ihr Profil, Ihre Aufträge, Nachrichten, Zahlungen und gegebenenfalls Ihre Bewerbung als Agent, dazu die gesendeten Dateien und die erhaltenen Scans.',
    open: 'Daten herunterladen',
    warning: 'Die Datei kann Ihre Ausweisdokumente enthalten. Bewahren Sie sie sicher auf.',
    confirm: 'Herunterladen',
    done: 'Ihre Daten wurden heruntergeladen',
    failed: 'Ihre Daten konnten nicht heruntergeladen werden',
  },
  deletion: {
    title: 'Konto löschen',
    hint: 'Das lässt sich nicht rückgängig machen.',
    erased:
      'Wir löschen Ihr Profil, Ihre Dateien und Scans, Ihre Nachrichten sowie die Namen und Adressen in Ihren Aufträgen.',
    kept: 'In unserer Buchhaltung bleiben Art und Ort jedes Auftrags sowie Beträge, Datumsangaben und Transaktionsreferenzen erhalten, ohne Ihren Namen.',
    notYet: 'Ihr Konto kann noch nicht gelöscht werden',
    open: 'Mein Konto löschen',
    question: 'Ihr Konto löschen?',
    warning:
      'Sie werden überall abgemeldet. Laden Sie zuerst Ihre Daten herunter, wenn Sie Ihre Scans behalten möchten.',
    understood: 'Mir ist klar, dass sich das nicht rückgängig machen lässt',
    creditLeft:
      'Sie haben noch {{amount}} Guthaben. Um es zurückzuerhalten, kontaktieren Sie uns zuerst. Wenn Sie Ihr Konto jetzt löschen, verzichten Sie darauf.',
    forfeit: 'Ich verzichte auf mein Guthaben von {{amount}}',
    tickFirst: 'Setzen Sie hier ein Häkchen, um fortzufahren',
    confirm: 'Endgültig löschen',
    failed: 'Ihr Konto wurde nicht gelöscht',
  },
  closed: {
    title: 'Ihr Konto wird gelöscht',
    text: 'Sie wurden überall abgemeldet. Wir bestätigen die Löschung per E-Mail, meist innerhalb einer Minute.',
    home: 'Zur Startseite',
  },
};
