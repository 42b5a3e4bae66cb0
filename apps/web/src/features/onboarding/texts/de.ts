import type { en } from './en';

export const de: typeof en = {
  title: 'Willkommen bei Sanaga',
  position: 'Schritt {{step}} von {{total}}',
  skip: 'Überspringen',
  next: 'Weiter',
  getStarted: 'Loslegen',
  later: 'Später',
  done: 'Fertig',
  verify: {
    title: 'E-Mail-Adresse bestätigen',
    text: 'Wir schreiben Ihnen bei jedem Schritt eines Auftrags und brauchen dafür eine Adresse, unter der wir Sie erreichen.',
    action: 'E-Mail bestätigen',
  },
  profile: {
    title: 'Profil vervollständigen',
    text: 'Geben Sie Ihren Namen so an, wie er in Ihrem Ausweis steht.',
    action: 'Profil ergänzen',
  },
  request: {
    title: 'Erstes Dokument bestellen',
    text: 'Sie sehen den Gesamtpreis vor der Zahlung, und Ihr Geld bleibt bis zur Zustellung auf dem Treuhandkonto.',
    action: 'Dokumente ansehen',
  },
  agent: {
    title: 'Möchten Sie Agent werden?',
    text: 'Sie leben in Kamerun? Helfen Sie Familien im Ausland und verdienen Sie bei jeder Lieferung eine Provision.',
    action: 'Agent werden',
  },
};
