import { Param, Query } from '@nestjs/common';
import {
  ById,
  countUnreadNotifications,
  InboxQuery,
  listNotifications,
  markAllNotificationsRead,
  markNotificationRead,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('notifications')
export class NotificationRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'me/notifications', listNotifications)
  listNotifications(@Query() query: InboxQuery) {
    return this.bus.call(listNotifications, query);
  }

  @Route('GET', 'me/notifications/unread-count', countUnreadNotifications)
  countUnreadNotifications() {
    return this.bus.call(countUnreadNotifications, null);
  }

  @Route('POST', 'me/notifications/:id/read', markNotificationRead)
  markNotificationRead(@Param() { id }: ById) {
    return this.bus.call(markNotificationRead, { id });
  }

  @Route('POST', 'me/notifications/read-all', markAllNotificationsRead)
  markAllNotificationsRead() {
    return this.bus.call(markAllNotificationsRead, null);
  }
}
