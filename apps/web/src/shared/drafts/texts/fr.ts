import type { en } from './en';

export const fr: typeof en = {
  title: 'Demandes à terminer',
  saved: 'Enregistrée le {{time}}',
  resume: 'Reprendre',
  discard: 'Supprimer',
  discardOf: 'Supprimer le brouillon : {{name}}',
  confirm: 'Supprimer ce brouillon et ses fichiers ?',
  discarded: 'Brouillon supprimé',
  loadNewer: 'Charger le brouillon récent',
  keepThis: 'Garder cette version',
  otherIsReplaced: 'La version choisie remplace l’autre.',
};
