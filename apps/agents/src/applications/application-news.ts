import { Injectable } from '@nestjs/common';
import { applicationChanged } from '@sanaga/contracts';
import { Live, Outbox } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import type { Application } from './application.entity.js';

@Injectable()
export class ApplicationNews {
  constructor(
    private readonly outbox: Outbox,
    private readonly live: Live,
  ) {}

  /** Tells the other services of a new status, and the open screens too. */
  async publish(tx: Transaction, application: Application): Promise<void> {
    const { id, userId, status, createdAt, adminNotes } = application;
    await this.outbox.record(tx, applicationChanged, {
      entity: application,
      data: { id, userId, status, createdAt: createdAt.toISOString() },
      personal: { of: userId, fields: { adminNotes } },
    });
    this.refreshScreens(tx, application);
  }

  refreshScreens(tx: Transaction, { userId }: Application): void {
    this.live.announce(tx, 'account', { userId });
    this.live.announce(tx, 'agent-applications', 'admins');
  }
}
