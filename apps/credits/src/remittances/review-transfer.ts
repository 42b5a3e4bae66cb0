import { Controller } from '@nestjs/common';
import {
  approveDeposit,
  approvePayment,
  found,
  Refusal,
  rejectDeposit,
  rejectPayment,
  type Actor,
  type Approval,
  type ById,
  type Deposit,
  type Payment,
  type Rejection,
} from '@sanaga/contracts';
import { Handles, Idempotency, Outbox } from '@sanaga/messaging';
import { Clock, FOR_UPDATE, type Transaction } from '@sanaga/service-kit';
import { Receipts } from './receipts.js';
import { RemittanceNews } from './remittance-news.js';
import { toDeposit, toPayment } from './remittance-views.js';
import { Remittance, type Purpose } from './remittance.entity.js';

type Verdict = Pick<Remittance, 'status' | 'receivedCents' | 'refundCents'>;

async function lockForReview(
  tx: Transaction,
  where: { id: string; purpose: Purpose },
  admin: Actor,
): Promise<Remittance> {
  const reported = { ...where, method: 'transfer' } as const;
  const remittance = found(await tx.findOne(Remittance, { where: reported, ...FOR_UPDATE }));
  if (remittance.senderId === admin.userId) throw new Refusal('self_review');
  if (remittance.status !== 'pending') throw new Refusal('already_reviewed');
  return remittance;
}

/** An admin's verdict on a reported transfer. The first one stands. */
@Controller()
export class ReviewTransfer {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly receipts: Receipts,
    private readonly news: RemittanceNews,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Handles(approveDeposit)
  approveDeposit(input: ById & Approval, admin: Actor): Promise<Deposit> {
    return this.idempotency.once(approveDeposit, input, async (tx) =>
      toDeposit(await this.approve(tx, 'deposit', input, admin)),
    );
  }

  @Handles(rejectDeposit)
  rejectDeposit(input: ById & Rejection, admin: Actor): Promise<Deposit> {
    return this.idempotency.once(rejectDeposit, input, async (tx) =>
      toDeposit(await this.reject(tx, 'deposit', input, admin)),
    );
  }

  @Handles(approvePayment)
  approvePayment(input: ById & Approval, admin: Actor): Promise<Payment> {
    return this.idempotency.once(approvePayment, input, async (tx) =>
      toPayment(await this.approve(tx, 'payment', input, admin)),
    );
  }

  @Handles(rejectPayment)
  rejectPayment(input: ById & Rejection, admin: Actor): Promise<Payment> {
    return this.idempotency.once(rejectPayment, input, async (tx) =>
      toPayment(await this.reject(tx, 'payment', input, admin)),
    );
  }

  private async approve(
    tx: Transaction,
    purpose: Purpose,
    approval: ById & Approval,
    admin: Actor,
  ): Promise<Remittance> {
    const pending = await lockForReview(tx, { id: approval.id, purpose }, admin);
    const receivedCents = approval.receivedCents ?? pending.amountCents;
    const { refundCents } = await this.receipts.book(tx, pending, receivedCents);
    const verdict: Verdict = { status: 'approved', receivedCents, refundCents };
    return this.conclude(tx, pending, verdict, approval, admin);
  }

  private async reject(
    tx: Transaction,
    purpose: Purpose,
    rejection: ById & Rejection,
    admin: Actor,
  ): Promise<Remittance> {
    const pending = await lockForReview(tx, { id: rejection.id, purpose }, admin);
    const verdict: Verdict = { status: 'rejected', receivedCents: null, refundCents: 0 };
    return this.conclude(tx, pending, verdict, rejection, admin);
  }

  private async conclude(
    tx: Transaction,
    pending: Remittance,
    verdict: Verdict,
    { adminNotes }: Rejection,
    admin: Actor,
  ): Promise<Remittance> {
    const { id, purpose, amountCents, version } = pending;
    const changes = {
      ...verdict,
      adminNotes: adminNotes ?? null,
      reviewedBy: admin.userId,
      reviewedAt: this.clock.now(),
      version: version + 1,
    };
    await tx.update(Remittance, { id }, changes);
    const reviewed = Object.assign(pending, changes);
    await this.news.publish(tx, reviewed);
    const { status, ...amounts } = verdict;
    await this.outbox.audit(tx, `${purpose}.${status}`, id, { amountCents, ...amounts });
    return reviewed;
  }
}
