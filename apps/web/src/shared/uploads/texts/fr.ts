import type { en } from './en';

export const fr: typeof en = {
  choose: 'Choisir un fichier',
  takePhoto: 'Prendre une photo',
  rules: '{{formats}}, jusqu’à {{size}} Mo.',
  photosShrink: 'Les photos plus lourdes sont réduites pour vous.',
  size: '{{size}} Mo',
  uploading: 'Envoi en cours...',
  uploaded: 'Fichier envoyé',
  failed: 'Échec de l’envoi',
  tryAgain: 'Le fichier n’a pas pu être envoyé. Veuillez réessayer.',
  tooLarge: 'Fichier trop volumineux',
  tooMany_one: 'Il restait de la place pour {{count}} fichier : les autres ont été ignorés.',
  tooMany_other: 'Il restait de la place pour {{count}} fichiers : les autres ont été ignorés.',
  cancel: 'Annuler {{name}}',
  remove: 'Retirer {{name}}',
  removed: 'Fichier retiré',
};
