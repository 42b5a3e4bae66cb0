import { Controller } from '@nestjs/common';
import {
  found,
  getSecuritySettings,
  updateSecuritySettings,
  type Actor,
  type SecuritySettingChanges,
  type SecuritySettings,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Clock, Database } from '@sanaga/service-kit';
import { MoreThan, Not, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account.entity.js';
import { Accounts } from '../accounts/accounts.js';
import { Link } from '../links/link.entity.js';
import { isRecent } from '../passwords/owner-check.js';
import { hasSecondFactor } from '../second-factors/confirmed-factors.js';
import { SignIn } from '../sign-ins/sign-in.entity.js';

@Controller()
export class EditSecuritySettings {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly clock: Clock,
  ) {}

  @Handles(getSecuritySettings)
  async get(_input: null, { userId, signInId }: Actor): Promise<SecuritySettings> {
    const { manager } = this.database;
    return this.present(manager, found(await manager.findOneBy(Account, { id: userId })), signInId);
  }

  @Handles(updateSecuritySettings)
  update(changes: SecuritySettingChanges, { userId, signInId }: Actor): Promise<SecuritySettings> {
    return this.database.transaction(async (tx) => {
      const before = await this.accounts.lock(tx, userId);
      const account = await this.accounts.change(tx, before, changes);
      if (account.sessionTimeout !== before.sessionTimeout) {
        // The caller is not signed out by a shorter timeout, and gains no time from repeating this.
        await tx.query(
          `UPDATE sign_ins SET expires_at = greatest(
             created_at + make_interval(hours => $4),
             CASE id WHEN $2 THEN least(expires_at, $3::timestamptz + make_interval(hours => $4)) END)
           WHERE user_id = $1 AND expires_at > $3 AND assurance <> 'pending'`,
          [userId, signInId, this.clock.now(), account.sessionTimeout],
        );
      }
      return this.present(tx, account, signInId);
    });
  }

  private async present(
    manager: EntityManager,
    account: Account,
    signInId: string,
  ): Promise<SecuritySettings> {
    const signIn = await manager.findOneBy(SignIn, { id: signInId });
    const emailChange = await manager.findOneBy(Link, {
      userId: account.id,
      purpose: 'change_email',
      email: Not(account.email),
      expiresAt: MoreThan(this.clock.now()),
    });
    return {
      twoFactorEnabled: await hasSecondFactor(manager, account.id),
      loginNotifications: account.loginNotifications,
      sessionTimeout: account.sessionTimeout,
      hasPassword: !!account.passwordHash,
      googleLinked: !!account.googleSubject,
      signedInRecently: !!signIn && isRecent(signIn, this.clock.now()),
      pendingEmail: emailChange?.email ?? null,
    };
  }
}
