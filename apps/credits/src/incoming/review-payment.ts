import { Controller } from '@nestjs/common';
import {
  approveDeposit,
  approvePayment,
  rejectDeposit,
  rejectPayment,
  type Actor,
  type Approval,
  type ById,
  type Deposit,
  type Payment,
  type Rejection,
} from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import { toDeposit, toPayment } from './payment-views.js';
import { Verdicts } from './verdicts.js';

@Controller()
export class ReviewPayment {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly verdicts: Verdicts,
  ) {}

  @Handles(approveDeposit)
  approveDeposit(input: ById & Approval, admin: Actor): Promise<Deposit> {
    return this.idempotency.once(approveDeposit, input, async (tx) =>
      toDeposit(await this.verdicts.approve(tx, 'deposit', input, admin)),
    );
  }

  @Handles(rejectDeposit)
  rejectDeposit(input: ById & Rejection, admin: Actor): Promise<Deposit> {
    return this.idempotency.once(rejectDeposit, input, async (tx) =>
      toDeposit(await this.verdicts.reject(tx, 'deposit', input, admin)),
    );
  }

  @Handles(approvePayment)
  approvePayment(input: ById & Approval, admin: Actor): Promise<Payment> {
    return this.idempotency.once(approvePayment, input, async (tx) =>
      toPayment(await this.verdicts.approve(tx, 'payment', input, admin)),
    );
  }

  @Handles(rejectPayment)
  rejectPayment(input: ById & Rejection, admin: Actor): Promise<Payment> {
    return this.idempotency.once(rejectPayment, input, async (tx) =>
      toPayment(await this.verdicts.reject(tx, 'payment', input, admin)),
    );
  }
}
