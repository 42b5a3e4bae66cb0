import { randomUUID } from 'node:crypto';
import { Controller } from '@nestjs/common';
import {
  enrolSecondFactor,
  found,
  invalid,
  Refusal,
  resendEnrolmentCode,
  type Actor,
  type ById,
  type Cooldown,
  type FactorEnrolment,
  type NewSecondFactor,
} from '@sanaga/contracts';
import { normalizePhone } from '@sanaga/domain';
import { Handles } from '@sanaga/messaging';
import { Clock, Database } from '@sanaga/service-kit';
import { IsNull } from 'typeorm';
import { Accounts } from '../accounts/accounts.js';
import { IdentityConfig } from '../identity.config.js';
import { OwnerCheck } from '../passwords/owner-check.js';
import { FactorCodes } from './factor-codes.js';
import { Factor } from './factor.entity.js';

const MAX_FACTORS = 5;

@Controller()
export class EnrolSecondFactor {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly ownerCheck: OwnerCheck,
    private readonly codes: FactorCodes,
    private readonly config: IdentityConfig,
    private readonly clock: Clock,
  ) {}

  @Handles(enrolSecondFactor)
  async enrol(input: NewSecondFactor, actor: Actor): Promise<FactorEnrolment> {
    const { factorType, friendlyName } = input;
    const phone = factorType === 'phone' ? this.phoneOf(input, actor) : null;
    return this.ownerCheck.confirmThen(actor, input, async (tx, account) => {
      const [id, userId, createdAt] = [randomUUID(), account.id, this.clock.now()];
      await tx.delete(Factor, { userId, confirmedAt: IsNull() });
      const count = await tx.countBy(Factor, { userId });
      if (count >= MAX_FACTORS) throw new Refusal('too_many_second_factors');

      const factor = tx.create(Factor, { id, userId, factorType, friendlyName, phone, createdAt });
      await tx.insert(Factor, factor);
      if (factorType === 'totp') return this.codes.keyAuthenticator(tx, account, id);
      await this.codes.text(tx, account, factor);
      return { id, otpauthUri: null, secret: null };
    });
  }

  @Handles(resendEnrolmentCode)
  resend({ id }: ById, { userId }: Actor): Promise<Cooldown> {
    return this.database.transaction(async (tx) => {
      const account = await this.accounts.lock(tx, userId);
      const factor = found(await tx.findOneBy(Factor, { id, userId, confirmedAt: IsNull() }));
      return this.codes.text(tx, account, factor);
    });
  }

  private phoneOf({ phone }: NewSecondFactor, actor: Actor): string {
    if (this.config.SMS_FACTORS === 'off') throw new Refusal('sign_in_method_unavailable');
    const number = phone && normalizePhone(phone, actor.countryOfResidence);
    if (!number) throw invalid({ phone: { code: phone ? 'invalid_phone' : 'required' } });
    return number;
  }
}
