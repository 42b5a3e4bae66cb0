import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Live } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { SendEmails } from '../email/send-emails.job.js';
import { Notification } from '../inbox/notification.entity.js';
import { Recipient } from '../recipients/recipient.entity.js';
import type { Notice } from './notice.js';

@Injectable()
export class Notifier {
  constructor(
    private readonly emails: SendEmails,
    private readonly live: Live,
  ) {}

  async notify(tx: Transaction, notice: Notice, occurredAt: Date): Promise<void> {
    const { userId, kind, params, path, securityAddressee } = notice;
    await this.emails.enqueue(tx, notice, occurredAt);
    if (securityAddressee) return;
    if (await tx.existsBy(Recipient, { id: userId, wantsInbox: false })) return;

    const id = randomUUID();
    await tx.insert(Notification, { id, userId, kind, params, path, createdAt: occurredAt });
    this.live.announce(tx, 'notifications', { userId });
  }
}
