import type { en } from './en';

export const es: typeof en = {
  title: 'Notificaciones',
  bell_one: 'Notificaciones, {{count}} sin leer',
  bell_other: 'Notificaciones, {{count}} sin leer',
  unread: 'Sin leer',
  markRead: 'Marcar como leída',
  markAllRead: 'Marcar todo como leído',
  empty: 'Aún no hay notificaciones. Aquí verá las novedades de sus solicitudes y pagos.',
};
