import {
  REFUND_REASONS,
  REFUND_STATUSES,
  type RefundReason,
  type RefundStatus,
} from '@sanaga/contracts';
import { CentsColumn, CheckOneOf, InstantColumn } from '@sanaga/service-kit';
import { Check, Column, Entity, ForeignKey, PrimaryColumn, Unique } from 'typeorm';
import { Remittance } from '../remittances/remittance.entity.js';

/** Money owed back to a customer. The pending ones add up to the `refunds_owed` account. */
@Entity('refunds')
@CheckOneOf('refunds_reason_check', 'reason', REFUND_REASONS)
@CheckOneOf('refunds_status_check', 'status', REFUND_STATUSES)
@Check('refunds_amount_check', 'amount_cents > 0 AND amount_cents % 100 = 0')
@Unique(['paymentId', 'reason'])
export class Refund {
  @PrimaryColumn('uuid') id!: string;
  /** The money goes back the way that this payment came. */
  @Column('uuid') @ForeignKey(() => Remittance) paymentId!: string;
  @Column('uuid') requestId!: string;
  @Column('uuid') customerId!: string;
  @Column('text') reason!: RefundReason;
  @Column('text') status!: RefundStatus;
  @CentsColumn() amountCents!: number;
  @Column('integer') version!: number;
  @InstantColumn() createdAt!: Date;
}
