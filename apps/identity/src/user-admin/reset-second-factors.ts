import { Controller } from '@nestjs/common';
import {
  found,
  Refusal,
  resetSecondFactors,
  resetSecondFactorsOf,
  secondFactorRemoved,
  type Actor,
  type ById,
  type InputOf,
} from '@sanaga/contracts';
import { Handles, Outbox } from '@sanaga/messaging';
import { Database, type Transaction } from '@sanaga/service-kit';
import { Account } from '../accounts/account.entity.js';
import { Accounts } from '../accounts/accounts.js';
import { noticeTo } from '../accounts/notice.js';
import { confirmedOf } from '../second-factors/confirmed-factors.js';
import { Factor } from '../second-factors/factor.entity.js';
import { RecoveryCode } from '../second-factors/recovery-code.entity.js';
import { SignIns } from '../sign-ins/sign-ins.js';

/** Rescues a user who has lost every factor and recovery code. They still need their password. */
@Controller()
export class ResetSecondFactors {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly signIns: SignIns,
    private readonly outbox: Outbox,
  ) {}

  @Handles(resetSecondFactors)
  async byAdmin({ id }: ById, actor: Actor): Promise<null> {
    // Removing one's own factor takes the password, which this must not get around.
    if (id === actor.userId) throw new Refusal('self_review');
    await this.database.transaction((tx) => this.reset(tx, id));
    return null;
  }

  @Handles(resetSecondFactorsOf)
  byOperator({ email }: InputOf<typeof resetSecondFactorsOf>): Promise<{ removed: number }> {
    return this.database.transaction(async (tx) => {
      const { id } = found(await tx.findOneBy(Account, { email }));
      return { removed: await this.reset(tx, id) };
    });
  }

  private async reset(tx: Transaction, userId: string): Promise<number> {
    const account = await this.accounts.lock(tx, userId);
    const factors = await tx.findBy(Factor, confirmedOf(userId));
    if (factors.length === 0) return 0;

    await tx.delete(Factor, { userId });
    await tx.delete(RecoveryCode, { userId });
    // The lost phone may still be signed in.
    await this.signIns.end(tx, userId);
    for (const factorType of new Set(factors.map((factor) => factor.factorType))) {
      await this.outbox.record(tx, secondFactorRemoved, noticeTo(account, { factorType }, {}));
    }
    await this.outbox.audit(tx, 'user.second-factors-reset', userId);
    return factors.length;
  }
}
