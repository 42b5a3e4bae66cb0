import type { en } from './en';

export const fr: typeof en = {
  title: 'Journal d’audit',
  search: 'Rechercher par admin, utilisateur ou identifiant',
  failed: 'Impossible de charger le journal d’audit.',
  none: 'Aucune entrée trouvée',
  action: 'Action',
  object: 'Objet',
  actor: 'Par',
  date: 'Date',
  commandLine: 'Ligne de commande',
};
