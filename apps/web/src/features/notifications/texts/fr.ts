import type { en } from './en';

export const fr: typeof en = {
  title: 'Notifications',
  bell_one: 'Notifications, {{count}} non lue',
  bell_other: 'Notifications, {{count}} non lues',
  unread: 'Non lue',
  markRead: 'Marquer comme lue',
  markAllRead: 'Tout marquer comme lu',
  empty: 'Aucune notification. Le suivi de vos demandes et de vos paiements apparaîtra ici.',
};
