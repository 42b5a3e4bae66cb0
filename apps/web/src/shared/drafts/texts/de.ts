import type { en } from './en';

export const de: typeof en = {
  title: 'Angefangene Aufträge',
  saved: 'Gespeichert am {{time}}',
  resume: 'Weiter',
  discard: 'Verwerfen',
  discardOf: 'Entwurf verwerfen: {{name}}',
  confirm: 'Diesen Entwurf samt Dateien verwerfen?',
  discarded: 'Entwurf verworfen',
  loadNewer: 'Neueren Entwurf laden',
  keepThis: 'Diese Fassung behalten',
  otherIsReplaced: 'Die gewählte Fassung ersetzt die andere.',
};
