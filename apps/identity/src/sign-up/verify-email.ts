import { Controller } from '@nestjs/common';
import {
  Refusal,
  resendVerification,
  verifyEmail,
  type Actor,
  type Cooldown,
  type InputOf,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Clock, Database } from '@sanaga/service-kit';
import { Accounts } from '../accounts/accounts.js';
import { LinkOwner } from '../links/link-owner.js';
import { Links } from '../links/links.js';
import { afterResend, cooldownSecondsLeft } from './resend-cooldown.js';

@Controller()
export class VerifyEmail {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly links: Links,
    private readonly linkOwner: LinkOwner,
    private readonly clock: Clock,
  ) {}

  @Handles(verifyEmail)
  verify(proof: InputOf<typeof verifyEmail>): Promise<{ userId: string }> {
    return this.linkOwner.confirmThen('verify_email', proof, (tx, { account }) =>
      this.accounts.change(tx, account, { emailVerifiedAt: this.clock.now() }),
    );
  }

  @Handles(resendVerification)
  resend(_input: null, actor: Actor): Promise<Cooldown> {
    return this.database.transaction(async (tx) => {
      const account = await this.accounts.lock(tx, actor.userId);
      if (account.emailVerifiedAt) throw new Refusal('email_already_verified');
      const now = this.clock.now();
      const retryAfterSeconds = cooldownSecondsLeft(account, now);
      if (retryAfterSeconds > 0) throw new Refusal('rate_limited', { retryAfterSeconds });

      const resent = await this.accounts.change(tx, account, afterResend(account, now));
      await this.links.mail(tx, resent, 'verify_email');
      return { cooldownSeconds: cooldownSecondsLeft(resent, now) };
    });
  }
}
