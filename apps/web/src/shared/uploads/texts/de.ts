import type { en } from './en';

export const de: typeof en = {
  choose: 'Datei wählen',
  takePhoto: 'Foto aufnehmen',
  rules: '{{formats}}, bis zu {{size}} MB.',
  photosShrink: 'Größere Fotos werden automatisch verkleinert.',
  size: '{{size}} MB',
  uploading: 'Wird hochgeladen...',
  uploaded: 'Datei hochgeladen',
  failed: 'Hochladen fehlgeschlagen',
  tryAgain: 'Die Datei konnte nicht hochgeladen werden. Bitte versuchen Sie es erneut.',
  tooLarge: 'Datei zu groß',
  tooMany_one: 'Es war nur Platz für {{count}} Datei, die übrigen wurden ausgelassen.',
  tooMany_other: 'Es war nur Platz für {{count}} Dateien, die übrigen wurden ausgelassen.',
  cancel: '{{name}} abbrechen',
  remove: '{{name}} entfernen',
  removed: 'Datei entfernt',
};
