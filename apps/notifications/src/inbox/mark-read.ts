import { Controller } from '@nestjs/common';
import {
  markAllNotificationsRead,
  markNotificationRead,
  Refusal,
  type Actor,
  type ById,
} from '@sanaga/contracts';
import { Handles, Live } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { Notification } from './notification.entity.js';

@Controller()
export class MarkRead {
  constructor(
    private readonly database: Database,
    private readonly live: Live,
  ) {}

  @Handles(markNotificationRead)
  async markOne({ id }: ById, { userId }: Actor): Promise<null> {
    if (!(await this.mark(userId, { id }))) throw new Refusal('not_found');
    return null;
  }

  @Handles(markAllNotificationsRead)
  async markAll(_input: null, { userId }: Actor): Promise<null> {
    await this.mark(userId, { isRead: false });
    return null;
  }

  /** Resolves to whether the user has any such entry. */
  private mark(userId: string, which: ById | { isRead: false }): Promise<boolean> {
    return this.database.transaction(async (tx) => {
      const { affected } = await tx.update(Notification, { ...which, userId }, { isRead: true });
      if (affected) this.live.announce(tx, 'notifications', { userId });
      return Boolean(affected);
    });
  }
}
