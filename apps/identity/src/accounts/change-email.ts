import { Controller } from '@nestjs/common';
import {
  confirmEmailChange,
  emailChanged,
  Refusal,
  requestEmailChange,
  type Actor,
  type EmailChange,
  type LinkToken,
} from '@sanaga/contracts';
import { Handles, Outbox } from '@sanaga/messaging';
import { Clock, Database } from '@sanaga/service-kit';
import { Links } from '../links/links.js';
import { OwnerCheck } from '../passwords/owner-check.js';
import { Throttle } from '../throttling/throttle.js';
import { Account } from './account.entity.js';
import { Accounts } from './accounts.js';
import { noticeTo } from './notice.js';

@Controller()
export class ChangeEmail {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly ownerCheck: OwnerCheck,
    private readonly links: Links,
    private readonly throttle: Throttle,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Handles(requestEmailChange)
  async request(input: EmailChange, actor: Actor): Promise<null> {
    await this.ownerCheck.confirmThen(actor, input, async (tx, account) => {
      if (await tx.existsBy(Account, { email: input.newEmail }))
        throw new Refusal('account_exists');
      await this.throttle.count(tx, 'mailedLink', account.id);
      await this.links.withdraw(tx, account, ['change_email']);
      await this.links.mail(tx, account, 'change_email', input.newEmail);
    });
    return null;
  }

  @Handles(confirmEmailChange)
  confirm({ token }: LinkToken): Promise<{ userId: string }> {
    return this.database.transaction(async (tx) => {
      const { account, email } = await this.links.follow(tx, 'change_email', token);
      if (account.email !== email) {
        await this.accounts.change(tx, account, { email, emailVerifiedAt: this.clock.now() });
        await this.links.withdraw(tx, account, ['verify_email', 'reset_password']);
        // An address that was never verified may be a stranger's, who must not learn the new one.
        if (account.emailVerifiedAt) {
          await this.outbox.record(tx, emailChanged, noticeTo(account, {}, { newEmail: email }));
        }
      }
      return { userId: account.id };
    });
  }
}
