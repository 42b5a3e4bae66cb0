import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Live } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { SendEmails } from '../email/send-emails.job.js';
import { Notification } from '../inbox/notification.entity.js';
import { Recipient } from '../recipients/recipient.entity.js';
import { ADMINS, type Notice } from './notice.js';

const MAX_ADMINS_TOLD = 100;

@Injectable()
export class Notifier {
  constructor(
    private readonly emails: SendEmails,
    private readonly live: Live,
  ) {}

  async notify(tx: Transaction, notice: Notice, occurredAt: Date): Promise<void> {
    if (notice.userId !== ADMINS) return this.notifyUser(tx, notice, occurredAt);
    const admins = await tx.find(Recipient, { where: { isAdmin: true }, take: MAX_ADMINS_TOLD });
    for (const { id } of admins) await this.notifyUser(tx, { ...notice, userId: id }, occurredAt);
  }

  private async notifyUser(tx: Transaction, notice: Notice, occurredAt: Date): Promise<void> {
    const { userId, kind, params, path, securityAddressee } = notice;
    await this.emails.enqueue(tx, notice, occurredAt);
    if (securityAddressee) return;
    if (await tx.existsBy(Recipient, { id: userId, wantsInbox: false })) return;

    const id = randomUUID();
    await tx.insert(Notification, { id, userId, kind, params, path, createdAt: occurredAt });
    this.live.announce(tx, 'notifications', { userId });
  }
}
