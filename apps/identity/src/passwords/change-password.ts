import { Controller } from '@nestjs/common';
import {
  changePassword,
  passwordChanged,
  requestPasswordReset,
  resetPassword,
  type Actor,
  type PasswordChange,
  type PasswordReset,
  type PasswordResetRequest,
} from '@sanaga/contracts';
import { Handles, Outbox } from '@sanaga/messaging';
import { Clock, Database, FOR_UPDATE, type Transaction } from '@sanaga/service-kit';
import { Not } from 'typeorm';
import { Account } from '../accounts/account.entity.js';
import { Accounts } from '../accounts/accounts.js';
import { noticeTo } from '../accounts/notice.js';
import { Links } from '../links/links.js';
import { SignIns } from '../sign-ins/sign-ins.js';
import { Throttle } from '../throttling/throttle.js';
import { OwnerCheck } from './owner-check.js';
import { Passwords } from './passwords.js';

@Controller()
export class ChangePassword {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly passwords: Passwords,
    private readonly ownerCheck: OwnerCheck,
    private readonly links: Links,
    private readonly signIns: SignIns,
    private readonly throttle: Throttle,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Handles(changePassword)
  async change(input: PasswordChange, actor: Actor): Promise<null> {
    const passwordHash = await this.passwords.hashNew(input.newPassword, 'newPassword');
    await this.ownerCheck.confirmThen(actor, input, async (tx, account) => {
      await this.replace(tx, account, { passwordHash });
      await this.signIns.end(tx, account.id, { id: Not(actor.signInId) });
    });
    return null;
  }

  @Handles(requestPasswordReset)
  async requestReset({ email }: PasswordResetRequest): Promise<null> {
    await this.throttle.count(this.database.manager, 'mailedLink', email);
    await this.database.transaction(async (tx) => {
      const account = await tx.findOne(Account, { where: { email }, ...FOR_UPDATE });
      if (account) await this.links.mail(tx, account, 'reset_password');
    });
    return null;
  }

  @Handles(resetPassword)
  async reset({ token, password }: PasswordReset): Promise<{ userId: string }> {
    // Hashing is costly, so a made-up token must not get that far.
    await this.database.transaction((tx) => this.links.follow(tx, 'reset_password', token));
    const passwordHash = await this.passwords.hashNew(password, 'password');
    return this.database.transaction(async (tx) => {
      const { account } = await this.links.follow(tx, 'reset_password', token);
      // The mailbox's owner has shown up. Whoever registered the address may be someone else.
      const emailVerifiedAt = account.emailVerifiedAt ?? this.clock.now();
      await this.replace(tx, account, { passwordHash, emailVerifiedAt, googleSubject: null });
      await this.signIns.end(tx, account.id);
      await this.throttle.forgive(tx, 'password', account.email);
      return { userId: account.id };
    });
  }

  private async replace(tx: Transaction, account: Account, fields: Partial<Account>) {
    const changed = await this.accounts.change(tx, account, fields);
    await this.links.withdraw(tx, account, ['reset_password', 'change_email']);
    await this.outbox.record(tx, passwordChanged, noticeTo(changed, {}, {}));
  }
}
