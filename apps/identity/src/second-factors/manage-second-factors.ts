import { Controller } from '@nestjs/common';
import {
  confirmSecondFactor,
  found,
  listSecondFactors,
  Refusal,
  removeSecondFactor,
  replaceRecoveryCodes,
  secondFactorAdded,
  secondFactorRemoved,
  type Actor,
  type InputOf,
  type Reauthentication,
  type RecoveryCodes,
  type SecondFactors,
} from '@sanaga/contracts';
import { Handles, Live, Outbox } from '@sanaga/messaging';
import { Clock, Database, type Transaction } from '@sanaga/service-kit';
import { IsNull, Not } from 'typeorm';
import type { Account } from '../accounts/account.entity.js';
import { Accounts } from '../accounts/accounts.js';
import { noticeTo } from '../accounts/notice.js';
import { OwnerCheck } from '../passwords/owner-check.js';
import { SignIn } from '../sign-ins/sign-in.entity.js';
import { SignIns } from '../sign-ins/sign-ins.js';
import { confirmedOf, hasSecondFactor, listConfirmed } from './confirmed-factors.js';
import { FactorCodes } from './factor-codes.js';
import { Factor } from './factor.entity.js';
import { RecoveryCode } from './recovery-code.entity.js';
import { issueRecoveryCodes } from './recovery-codes.js';

@Controller()
export class ManageSecondFactors {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly ownerCheck: OwnerCheck,
    private readonly codes: FactorCodes,
    private readonly signIns: SignIns,
    private readonly outbox: Outbox,
    private readonly live: Live,
    private readonly clock: Clock,
  ) {}

  @Handles(listSecondFactors)
  list(_input: null, { userId }: Actor): Promise<SecondFactors> {
    return listConfirmed(this.database.manager, userId);
  }

  @Handles(confirmSecondFactor)
  async confirm(
    { id, code }: InputOf<typeof confirmSecondFactor>,
    { userId, signInId }: Actor,
  ): Promise<RecoveryCodes> {
    const recoveryCodes = await this.database.transaction(async (tx) => {
      const account = await this.accounts.lock(tx, userId);
      const factor = found(await tx.findOneBy(Factor, { id, userId, confirmedAt: IsNull() }));
      if (!(await this.codes.accept(tx, factor, code))) return undefined;

      const isFirst = !(await hasSecondFactor(tx, userId));
      await tx.update(Factor, id, { confirmedAt: this.clock.now() });
      await this.report(tx, secondFactorAdded, account, factor);
      if (!isFirst) return [];
      await tx.update(SignIn, signInId, { assurance: 'aal2' });
      await this.signIns.end(tx, userId, { id: Not(signInId) });
      return issueRecoveryCodes(tx, userId);
    });
    if (!recoveryCodes) throw new Refusal('invalid_code');
    return { recoveryCodes };
  }

  @Handles(removeSecondFactor)
  remove(input: InputOf<typeof removeSecondFactor>, actor: Actor): Promise<null> {
    const { userId } = actor;
    return this.ownerCheck.confirmThen(actor, input, async (tx, account) => {
      const factor = found(await tx.findOneBy(Factor, { id: input.id, ...confirmedOf(userId) }));
      await tx.delete(Factor, factor.id);
      if (!(await hasSecondFactor(tx, userId))) await tx.delete(RecoveryCode, { userId });
      await this.report(tx, secondFactorRemoved, account, factor);
      return null;
    });
  }

  @Handles(replaceRecoveryCodes)
  replaceCodes(input: Reauthentication, actor: Actor): Promise<RecoveryCodes> {
    return this.ownerCheck.confirmThen(actor, input, async (tx, { id }) => {
      if (!(await hasSecondFactor(tx, id))) throw new Refusal('not_found');
      return { recoveryCodes: await issueRecoveryCodes(tx, id) };
    });
  }

  private async report(
    tx: Transaction,
    event: typeof secondFactorAdded,
    account: Account,
    { factorType }: Factor,
  ): Promise<void> {
    await this.outbox.record(tx, event, noticeTo(account, { factorType }, {}));
    this.live.announce(tx, 'account', { userId: account.id });
  }
}
