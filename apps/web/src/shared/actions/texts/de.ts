import type { en } from './en';

export const de: typeof en = {
  unknown: {
    title: 'Wir wissen noch nicht, ob der Vorgang ausgeführt wurde',
    text: 'Auf Ihre Eingabe ({{time}}) kam keine Antwort. Wir prüfen das, sobald der Server erreichbar ist.',
  },
  done: {
    title: 'Der Vorgang wurde ausgeführt',
    text: 'Ihre Eingabe ({{time}}) wurde verarbeitet. Sie müssen sie nicht erneut senden.',
  },
  withdrawn: {
    title: 'Der Vorgang wurde nicht ausgeführt',
    text: 'Ihre Eingabe ({{time}}) wurde nicht verarbeitet und wird es auch nicht mehr. Sie können sie erneut senden.',
  },
  refreshed: {
    title: 'Der Vorgang wurde möglicherweise ausgeführt',
    text: 'Auf Ihre Eingabe ({{time}}) kam keine Antwort. {{advice}}',
  },
  advice: {
    page: 'Die Seite ist wieder aktuell: Prüfen Sie sie, bevor Sie es erneut versuchen.',
    password: 'Ihr Passwort wurde möglicherweise geändert. Versuchen Sie zuerst das neue.',
    recoveryCodes:
      'Ihre bisherigen Wiederherstellungscodes gelten möglicherweise nicht mehr. Erstellen Sie neue.',
    message: 'Sehen Sie nach unserer Nachricht, bevor Sie eine weitere anfordern.',
  },
};
