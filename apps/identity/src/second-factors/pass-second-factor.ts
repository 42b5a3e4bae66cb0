import { Controller } from '@nestjs/common';
import {
  found,
  listSignInFactors,
  passSecondFactor,
  passWithRecoveryCode,
  Refusal,
  sendSignInCode,
  type Cooldown,
  type FromCookie,
  type Grant,
  type InputOf,
  type SecondFactors,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database, type Transaction } from '@sanaga/service-kit';
import type { Account } from '../accounts/account.entity.js';
import { SignIns, type HeldSignIn } from '../sign-ins/sign-ins.js';
import { KnownDevices } from '../throttling/known-devices.js';
import { confirmedOf, listConfirmed } from './confirmed-factors.js';
import { FactorCodes } from './factor-codes.js';
import { Factor } from './factor.entity.js';
import { spendRecoveryCode } from './recovery-codes.js';

const factorOf = async (tx: Transaction, userId: string, id: string): Promise<Factor> =>
  found(await tx.findOneBy(Factor, { id, ...confirmedOf(userId) }));

/** The second step of signing in. The cookie says whose first step has been passed. */
@Controller()
export class PassSecondFactor {
  constructor(
    private readonly database: Database,
    private readonly signIns: SignIns,
    private readonly codes: FactorCodes,
    private readonly devices: KnownDevices,
  ) {}

  @Handles(listSignInFactors)
  list(cookie: FromCookie): Promise<SecondFactors> {
    return this.whilePending(cookie, (tx, { account }) => listConfirmed(tx, account.id));
  }

  @Handles(sendSignInCode)
  sendCode(input: InputOf<typeof sendSignInCode>): Promise<Cooldown> {
    return this.whilePending(input, async (tx, { account }) => {
      const factor = await factorOf(tx, account.id, input.factorId);
      return this.codes.text(
        tx,
        account,
        factor,
        this.devices.subjectOf(account.email, account, input),
      );
    });
  }

  @Handles(passSecondFactor)
  withCode(input: InputOf<typeof passSecondFactor>): Promise<Grant> {
    return this.passIf(input, async (tx, account) => {
      const factor = await factorOf(tx, account.id, input.factorId);
      return this.codes.accept(
        tx,
        factor,
        input.code,
        this.devices.subjectOf(account.email, account, input),
      );
    });
  }

  /** Recovery codes are too long to guess, so they still work while other codes are throttled. */
  @Handles(passWithRecoveryCode)
  withRecoveryCode(input: InputOf<typeof passWithRecoveryCode>): Promise<Grant> {
    return this.passIf(input, (tx, account) => spendRecoveryCode(tx, account.id, input.code));
  }

  private async passIf(
    cookie: FromCookie,
    isRight: (tx: Transaction, account: Account) => Promise<boolean>,
  ): Promise<Grant> {
    const grant = await this.whilePending(cookie, async (tx, held) =>
      (await isRight(tx, held.account)) ? this.signIns.complete(tx, held) : undefined,
    );
    if (!grant) throw new Refusal('invalid_code');
    return grant;
  }

  private whilePending<Result>(
    { refreshToken }: FromCookie,
    work: (tx: Transaction, held: HeldSignIn) => Promise<Result>,
  ): Promise<Result> {
    return this.database.transaction(async (tx) => {
      const held = await this.signIns.heldBy(tx, refreshToken);
      if (held?.signIn.assurance !== 'pending') throw new Refusal('unauthenticated');
      return work(tx, held);
    });
  }
}
