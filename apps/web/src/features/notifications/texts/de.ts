import type { en } from './en';

export const de: typeof en = {
  title: 'Mitteilungen',
  bell_one: 'Mitteilungen, {{count}} ungelesen',
  bell_other: 'Mitteilungen, {{count}} ungelesen',
  unread: 'Ungelesen',
  markRead: 'Als gelesen markieren',
  markAllRead: 'Alle gelesen',
  empty: 'Noch keine Mitteilungen. Neuigkeiten zu Ihren Aufträgen und Zahlungen erscheinen hier.',
};
