import type { en } from './en';

export const it: typeof en = {
  title: 'Notifiche',
  bell_one: 'Notifiche, {{count}} da leggere',
  bell_other: 'Notifiche, {{count}} da leggere',
  unread: 'Da leggere',
  markRead: 'Segna come letta',
  markAllRead: 'Segna tutte come lette',
  empty: 'Ancora nessuna notifica. Qui compariranno le novità su richieste e pagamenti.',
};
