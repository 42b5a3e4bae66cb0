import { Controller } from '@nestjs/common';
import { submitDeposit, type Actor, type Deposit, type NewDeposit } from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import { toDeposit } from '../remittances/remittance-views.js';
import { TransferReports } from '../remittances/transfer-reports.js';
import { requireDepositWithinBounds } from '../settings/deposit-bounds.js';

@Controller()
export class SubmitDeposit {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly reports: TransferReports,
  ) {}

  @Handles(submitDeposit)
  submit(input: NewDeposit, actor: Actor): Promise<Deposit> {
    return this.idempotency.once(submitDeposit, input, async (tx) => {
      await requireDepositWithinBounds(tx, input.amountCents);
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
