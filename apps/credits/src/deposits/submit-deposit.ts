import { Controller } from '@nestjs/common';
import {
  invalid,
  submitDeposit,
  type Actor,
  type Deposit,
  type NewDeposit,
} from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { UserFiles } from '@sanaga/storage';
import type { IncomingPayment } from '../incoming/incoming-payment.entity.js';
import { depositIntent } from '../incoming/new-incoming-payment.js';
import { toDeposit } from '../incoming/payment-views.js';
import { PaymentsByTransfer } from '../incoming/payments-by-transfer.js';
import { requireDepositWithinBounds } from '../settings/deposit-bounds.js';
import { Screenshot } from './screenshot.entity.js';

@Controller()
export class SubmitDeposit {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly byTransfer: PaymentsByTransfer,
    private readonly files: UserFiles,
  ) {}

  @Handles(submitDeposit)
  submit(input: NewDeposit, actor: Actor): Promise<Deposit> {
    return this.idempotency.once(submitDeposit, input, async (tx) => {
      await requireDepositWithinBounds(tx, input.amountCents);
      const intent = depositIntent(actor.userId, input.amountCents);
      const deposit = await this.byTransfer.file(tx, input, intent);
      if (input.screenshotFileId) await this.attach(tx, deposit, input.screenshotFileId);
      return toDeposit(deposit);
    });
  }

  private async attach(tx: Transaction, deposit: IncomingPayment, fileId: string): Promise<void> {
    const [file] = await this.files.find(tx, deposit.senderId, [fileId]);
    if (!file) throw invalid({ screenshotFileId: { code: 'unknown_file' } });
    await this.files.keep(tx, deposit.senderId, [fileId], null);
    await tx.insert(Screenshot, { depositId: deposit.id, fileId });
  }
}
