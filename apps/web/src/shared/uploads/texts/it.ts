import type { en } from './en';

export const it: typeof en = {
  choose: 'Scegli un file',
  takePhoto: 'Scatta una foto',
  rules: '{{formats}}, fino a {{size}} MB.',
  photosShrink: 'Le foto più grandi vengono ridotte automaticamente.',
  size: '{{size}} MB',
  uploading: 'Caricamento...',
  uploaded: 'File caricato',
  failed: 'Caricamento non riuscito',
  tryAgain: 'Impossibile caricare il file. Riprovi.',
  tooLarge: 'File troppo grande',
  tooMany_one: 'C’era posto per {{count}} file, quindi gli altri sono stati esclusi.',
  tooMany_other: 'C’era posto per {{count}} file, quindi gli altri sono stati esclusi.',
  cancel: 'Annulla {{name}}',
  remove: 'Rimuovi {{name}}',
  removed: 'File rimosso',
};
