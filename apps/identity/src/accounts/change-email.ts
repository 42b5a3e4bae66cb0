import { Controller } from '@nestjs/common';
import {
  cancelEmailChange,
  confirmEmailChange,
  emailChanged,
  Refusal,
  requestEmailChange,
  type Actor,
  type EmailChange,
  type InputOf,
} from '@sanaga/contracts';
import { Handles, Live, Outbox } from '@sanaga/messaging';
import { Clock, Database } from '@sanaga/service-kit';
import { Not } from 'typeorm';
import { LinkOwner } from '../links/link-owner.js';
import { Links } from '../links/links.js';
import { OwnerCheck } from '../passwords/owner-check.js';
import { SignIns } from '../sign-ins/sign-ins.js';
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
    private readonly linkOwner: LinkOwner,
    private readonly signIns: SignIns,
    private readonly throttle: Throttle,
    private readonly outbox: Outbox,
    private readonly live: Live,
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
      this.live.announce(tx, 'account', { userId: account.id });
    });
    return null;
  }

  @Handles(cancelEmailChange)
  cancel(_input: null, { userId }: Actor): Promise<null> {
    return this.database.transaction(async (tx) => {
      await this.links.withdraw(tx, await this.accounts.lock(tx, userId), ['change_email']);
      this.live.announce(tx, 'account', { userId });
      return null;
    });
  }

  @Handles(confirmEmailChange)
  confirm(proof: InputOf<typeof confirmEmailChange>): Promise<{ userId: string }> {
    return this.linkOwner.confirmThen('change_email', proof, async (tx, link, signInId) => {
      const { account, email } = link;
      await this.accounts.change(tx, account, { email, emailVerifiedAt: this.clock.now() });
      await this.links.withdraw(tx, account, ['verify_email', 'reset_password']);
      await this.signIns.end(tx, account.id, signInId ? { id: Not(signInId) } : {});
      // An address that was never verified may be a stranger's, who must not learn the new one.
      if (account.emailVerifiedAt) {
        await this.outbox.record(tx, emailChanged, noticeTo(account, {}, { newEmail: email }));
      }
    });
  }
}
