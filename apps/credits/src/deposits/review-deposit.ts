import { Controller } from '@nestjs/common';
import {
  approveDeposit,
  rejectDeposit,
  type Actor,
  type Approval,
  type ById,
  type Deposit,
  type Rejection,
} from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import { toDeposit } from '../remittances/remittance-views.js';
import { TransferReviews } from '../remittances/transfer-reviews.js';

@Controller()
export class ReviewDeposit {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly reviews: TransferReviews,
  ) {}

  @Handles(approveDeposit)
  approve(input: ById & Approval, admin: Actor): Promise<Deposit> {
    return this.idempotency.once(approveDeposit, input, async (tx) =>
      toDeposit(await this.reviews.approve(tx, 'deposit', input, admin)),
    );
  }

  @Handles(rejectDeposit)
  reject(input: ById & Rejection, admin: Actor): Promise<Deposit> {
    return this.idempotency.once(rejectDeposit, input, async (tx) =>
      toDeposit(await this.reviews.reject(tx, 'deposit', input, admin)),
    );
  }
}
