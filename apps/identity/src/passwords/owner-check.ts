import { Injectable } from '@nestjs/common';
import { found, Refusal, type Actor, type Reauthentication } from '@sanaga/contracts';
import { MINUTE_MS } from '@sanaga/domain';
import { Clock, Database, type Transaction } from '@sanaga/service-kit';
import { Account } from '../accounts/account.entity.js';
import { Accounts } from '../accounts/accounts.js';
import { SignIn } from '../sign-ins/sign-in.entity.js';
import { Throttle } from '../throttling/throttle.js';
import { Passwords } from './passwords.js';

const RECENT_MS = 10 * MINUTE_MS;

export const isRecent = ({ createdAt }: SignIn, now: Date): boolean =>
  now.getTime() - createdAt.getTime() < RECENT_MS;

/** Keeps someone who finds a signed-in browser from taking the account over. */
@Injectable()
export class OwnerCheck {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly passwords: Passwords,
    private readonly throttle: Throttle,
    private readonly clock: Clock,
  ) {}

  /** Runs `change` on the locked account, once the caller has proved to be its owner. */
  async confirmThen<Result>(
    { userId, signInId }: Actor,
    { currentPassword = '' }: Reauthentication,
    change: (tx: Transaction, account: Account) => Promise<Result>,
  ): Promise<Result> {
    const { manager } = this.database;
    const { passwordHash } = found(await manager.findOneBy(Account, { id: userId }));
    if (passwordHash) {
      // Counted by sign-in, so that whoever finds one browser cannot lock the owner's others.
      await this.throttle.count(manager, 'currentPassword', signInId);
      const matches = await this.passwords.matches(currentPassword, passwordHash);
      if (!matches) throw new Refusal('current_password_incorrect');
      await this.throttle.forgive(manager, 'currentPassword', signInId);
    }

    return this.database.transaction(async (tx) => {
      const account = await this.accounts.lock(tx, userId);
      const signIn = await tx.findOneBy(SignIn, { id: signInId });
      if (!signIn) throw new Refusal('unauthenticated');
      if (!passwordHash && !isRecent(signIn, this.clock.now())) {
        throw new Refusal('recent_sign_in_required');
      }
      return change(tx, account);
    });
  }
}
