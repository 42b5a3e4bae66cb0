import { Controller } from '@nestjs/common';
import {
  approvePayment,
  rejectPayment,
  type Actor,
  type Approval,
  type ById,
  type Payment,
  type Rejection,
} from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import { toPayment } from '../remittances/remittance-views.js';
import { TransferReviews } from '../remittances/transfer-reviews.js';

@Controller()
export class ReviewPayment {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly reviews: TransferReviews,
  ) {}

  @Handles(approvePayment)
  approve(input: ById & Approval, admin: Actor): Promise<Payment> {
    return this.idempotency.once(approvePayment, input, async (tx) =>
      toPayment(await this.reviews.approve(tx, 'payment', input, admin)),
    );
  }

  @Handles(rejectPayment)
  reject(input: ById & Rejection, admin: Actor): Promise<Payment> {
    return this.idempotency.once(rejectPayment, input, async (tx) =>
      toPayment(await this.reviews.reject(tx, 'payment', input, admin)),
    );
  }
}
