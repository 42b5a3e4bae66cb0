import { Controller } from '@nestjs/common';
import { sendVerificationReminders, type Actor, type RemindersSent } from '@sanaga/contracts';
import { addDays } from '@sanaga/domain';
import { Handles, Outbox } from '@sanaga/messaging';
import { Clock, Database, SKIP_LOCKED } from '@sanaga/service-kit';
import { IsNull, LessThan, Or } from 'typeorm';
import { Account } from '../accounts/account.entity.js';
import { Accounts } from '../accounts/accounts.js';
import { Links } from '../links/links.js';
import { afterResend } from '../sign-up/resend-cooldown.js';

const MAX_REMINDERS = 200;

@Controller()
export class SendVerificationReminders {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly links: Links,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Handles(sendVerificationReminders)
  send(_input: null, actor: Actor): Promise<RemindersSent> {
    const now = this.clock.now();
    return this.database.transaction(async (tx) => {
      const due = await tx.find(Account, {
        where: {
          emailVerifiedAt: IsNull(),
          suspendedAt: IsNull(),
          verificationResentAt: Or(IsNull(), LessThan(addDays(now, -1))),
        },
        order: { createdAt: 'DESC' },
        take: MAX_REMINDERS,
        ...SKIP_LOCKED,
      });
      for (const account of due) {
        const reminded = await this.accounts.change(tx, account, afterResend(account, now));
        await this.links.mail(tx, reminded, 'verify_email');
      }
      const sent = due.length;
      await this.outbox.audit(tx, 'verification-reminders.sent', actor.userId, { sent });
      return { sent };
    });
  }
}
