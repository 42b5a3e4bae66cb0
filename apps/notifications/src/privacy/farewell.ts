import { Injectable } from '@nestjs/common';
import { addDays } from '@sanaga/domain';
import { Clock, FOR_UPDATE, type Transaction } from '@sanaga/service-kit';
import { SendEmails } from '../email/send-emails.job.js';
import { tell } from '../notices/notice.js';
import { PATHS } from '../notices/paths.js';
import { Recipient } from '../recipients/recipient.entity.js';

export const FAREWELL = 'accountDeleted';

/** The last use of a deleted user's address, which is gone once this is sent or a day old. */
@Injectable()
export class Farewell {
  constructor(
    private readonly emails: SendEmails,
    private readonly clock: Clock,
  ) {}

  /** Does nothing once the recipient has been erased. */
  async send(tx: Transaction, userId: string): Promise<void> {
    const recipient = await tx.findOne(Recipient, { where: { id: userId }, ...FOR_UPDATE });
    if (!recipient?.email) return;
    const now = this.clock.now();
    const notice = tell(userId, FAREWELL, {
      path: PATHS.home,
      params: {},
      securityAddressee: { email: recipient.email, name: '', language: recipient.language },
      expiresAt: addDays(now, 1).toISOString(),
    });
    await tx.update(Recipient, { id: userId }, { email: null, name: '' });
    await this.emails.enqueue(tx, [notice], now);
  }
}
