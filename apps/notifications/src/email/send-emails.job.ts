import { Injectable } from '@nestjs/common';
import { EventSecrets } from '@sanaga/messaging';
import { Job, JobRunner, type Transaction } from '@sanaga/service-kit';
import { MessageQueue } from '../delivery/message-queue.js';
import type { Notice } from '../notices/notice.js';
import { composeEmail } from './compose-email.js';
import { EmailConfig } from './email.config.js';
import { Smtp } from './smtp.js';

@Injectable()
export class SendEmails {
  constructor(
    private readonly queue: MessageQueue,
    private readonly smtp: Smtp,
    private readonly secrets: EventSecrets,
    private readonly config: EmailConfig,
    private readonly jobs: JobRunner,
  ) {}

  async enqueue(tx: Transaction, notice: Notice, occurredAt: Date): Promise<void> {
    const { userId, expiresAt } = notice;
    await this.queue.add(tx, { channel: 'email', userId, content: notice, occurredAt }, expiresAt);
    this.wakeAfter(tx);
  }

  wakeAfter(tx: Transaction): void {
    tx.afterCommit(() => this.jobs.wake<SendEmails>(this, 'sendDue'));
  }

  /** Address, language and preferences are read now: the account may come after the event. */
  @Job({ everyMs: 1_000 })
  sendDue(): Promise<boolean> {
    return this.queue.sendBatch<Notice>('email', async ({ id, content: notice }, recipient) => {
      const address = notice.address ?? recipient.email;
      if (address === null || !(notice.isSecurity || recipient.wantsEmail)) return;
      await this.smtp.send(id, address, composeEmail(notice, recipient, await this.linkOf(notice)));
    });
  }

  private async linkOf({ path, sealedToken }: Notice): Promise<URL> {
    const link = new URL(path, this.config.PUBLIC_URL);
    if (sealedToken) link.searchParams.set('token', await this.secrets.open(sealedToken));
    return link;
  }
}
