import type { en } from './en';

export const de: typeof en = {
  version: 'Version {{version}}, gültig seit dem {{date}}',
  backHome: 'Zur Startseite',
  unavailable: 'Dieses Dokument kann derzeit nicht angezeigt werden.',
  notFound: {
    terms_of_service: 'Nutzungsbedingungen nicht gefunden',
    privacy_policy: 'Datenschutzerklärung nicht gefunden',
  },
  title: 'Unsere Rechtstexte haben sich geändert',
  intro: 'Bitte lesen und akzeptieren Sie die aktuellen Fassungen, um Sanaga weiter zu nutzen.',
  leave: 'Stattdessen Daten herunterladen oder Konto löschen',
  readAll: 'Ganz lesen',
  readLess: 'Weniger anzeigen',
  accept: 'Akzeptieren und weiter',
  signOut: 'Abmelden',
  accepted: 'Rechtstexte akzeptiert',
  thanks: 'Danke, dass Sie unsere Rechtstexte akzeptiert haben.',
  saveFailed: 'Ihre Zustimmung konnte nicht gespeichert werden. Bitte versuchen Sie es erneut.',
};
