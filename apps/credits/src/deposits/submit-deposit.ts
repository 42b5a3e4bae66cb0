import { Controller } from '@nestjs/common';
import {
  invalid,
  submitDeposit,
  type Actor,
  type Deposit,
  type NewDeposit,
} from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import { toDeposit } from '../remittances/remittance-views.js';
import { TransferReports } from '../remittances/transfer-reports.js';
import { readSettings, type Settings } from '../settings/settings.entity.js';

function requireWithinBounds(amountCents: number, settings: Settings): void {
  if (amountCents < settings.minDepositCents) {
    throw invalid({ amountCents: { code: 'too_small', limit: settings.minDepositCents } });
  }
  if (amountCents > settings.maxDepositCents) {
    throw invalid({ amountCents: { code: 'too_large', limit: settings.maxDepositCents } });
  }
}

@Controller()
export class SubmitDeposit {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly reports: TransferReports,
  ) {}

  @Handles(submitDeposit)
  submit(input: NewDeposit, actor: Actor): Promise<Deposit> {
    return this.idempotency.once(submitDeposit, input, async (tx) => {
      requireWithinBounds(input.amountCents, await readSettings(tx));
      const deposit = await this.reports.file(tx, input, {
        purpose: 'deposit',
        senderId: actor.userId,
        requestId: null,
        amountCents: input.amountCents,
      });
      return toDeposit(deposit);
    });
  }
}
