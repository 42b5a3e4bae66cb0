import type { DocumentTypeName, Rating, Shipment, ShippingAddress } from '@sanaga/contracts';
import {
  PAYMENT_STATUSES,
  REQUEST_STATUSES,
  type Answers,
  type PaymentStatus,
  type RequestStatus,
} from '@sanaga/domain';
import { CentsColumn, CheckOneOf, CheckWholeFrancs, InstantColumn } from '@sanaga/service-kit';
import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { FormVersion } from '../catalogue/document-type.entity.js';
import type { Terms } from '../catalogue/settings.entity.js';

export interface RequestTerms extends Terms {
  processingDays: number;
  transitDays: number;
  /** Whether an admin must look at it before agents see it. */
  needsScreening: boolean;
}

/** Change it only through `Changes`, under its row lock. */
@Entity('document_requests')
@CheckOneOf('document_requests_status_check', 'status', REQUEST_STATUSES)
@CheckOneOf('document_requests_payment_status_check', 'payment_status', PAYMENT_STATUSES)
@CheckWholeFrancs(
  'document_requests_prices_check',
  'price_cents',
  'express_cents',
  'shipping_cents',
)
@Check(
  'document_requests_total_check',
  'total_cents = price_cents + express_cents + shipping_cents',
)
@Check(
  'document_requests_work_is_paid_check',
  `status IN ('pending', 'rejected', 'cancelled') OR (agent_id IS NOT NULL AND payment_status <> 'unpaid')`,
)
@Check('document_requests_not_own_check', 'agent_id <> customer_id')
@Index(['customerId', 'createdAt', 'id'])
@Index(['agentId', 'createdAt', 'id'])
@Index('document_requests_pool_idx', ['createdAt', 'id'], {
  where: `status = 'pending' AND offered_at IS NOT NULL`,
})
@Index('document_requests_one_per_draft_idx', ['customerId', 'draftId'], {
  unique: true,
  where: 'draft_id IS NOT NULL',
})
@Index('document_requests_held_idx', ['id'], { where: `payment_status = 'held'` })
@Index('document_requests_timers_idx', ['nextTimerAt'], { where: 'next_timer_at IS NOT NULL' })
@Check('document_requests_refund_check', 'refunded_cents BETWEEN 0 AND total_cents')
export class DocumentRequest {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer') version!: number;
  @Column('uuid') customerId!: string;
  /** The draft that it was made from, which is gone. */
  @Column('uuid', { nullable: true }) draftId!: string | null;
  @Column('uuid', { nullable: true }) agentId!: string | null;
  @Column('text') status!: RequestStatus;
  @Column('text') paymentStatus!: PaymentStatus;
  @Column('boolean') isDisputed!: boolean;
  /** While its payment is being charged back, its money and its agent stay, and nothing runs out. */
  @Column('boolean', { default: false }) isFrozen!: boolean;

  @Column('jsonb') documentType!: DocumentTypeName;
  @Column('uuid') @ForeignKey(() => FormVersion) formId!: string;
  @Column('jsonb') formData!: Answers;
  @Column('text') town!: string;
  @Column('text', { nullable: true }) notes!: string | null;
  @Column('jsonb') shippingAddress!: ShippingAddress;
  @Column('boolean') express!: boolean;
  @Column('boolean') checkScan!: boolean;
  @Column('date', { nullable: true }) neededBy!: string | null;
  /** The id, the type's names and the town, folded. */
  @Column('text') searchText!: string;

  @CentsColumn() priceCents!: number;
  @CentsColumn() expressCents!: number;
  @CentsColumn() shippingCents!: number;
  @CentsColumn() totalCents!: number;
  @CentsColumn() refundedCents!: number;
  @Column('jsonb') terms!: RequestTerms;

  @Column('integer') digitalCopies!: number;
  @Column('text', { nullable: true }) courierService!: string | null;
  @Column('text', { nullable: true }) trackingNumber!: string | null;
  @Column('jsonb', { nullable: true }) shipment!: Shipment | null;
  /** Its agent sent a parcel, and so paid a courier, before being told to do the work again. */
  @Column('boolean', { default: false }) wasShippedBeforeRedo!: boolean;

  @Column('jsonb', { nullable: true }) rating!: Rating | null;

  /** While there is one, an unpaid request does not expire. */
  @Column('boolean') hasPaymentUnderReview!: boolean;
  /** The deadline that was last reminded of. A new deadline gets a new reminder. */
  @InstantColumn({ nullable: true }) remindedOf!: Date | null;
  /** The due date that was last reported as missed. */
  @Column('date', { nullable: true }) missedDueDate!: string | null;
  /** When it last began to wait for admins: for a payment, screening, a dispute or a chargeback. */
  @InstantColumn({ nullable: true }) referredAt!: Date | null;
  /** When its late waits were last chased. */
  @InstantColumn({ nullable: true }) chasedAt!: Date | null;
  @InstantColumn({ nullable: true }) nextTimerAt!: Date | null;

  @Column('date') estimatedCompletionDate!: string;
  @InstantColumn() createdAt!: Date;
  @InstantColumn() updatedAt!: Date;
  /** When it last entered the agents' pool. */
  @InstantColumn({ nullable: true }) offeredAt!: Date | null;
  @InstantColumn({ nullable: true }) agentAssignedAt!: Date | null;
  @InstantColumn({ nullable: true }) processingStartedAt!: Date | null;
  @InstantColumn({ nullable: true }) informationAskedAt!: Date | null;
  @InstantColumn({ nullable: true }) reportedUnobtainableAt!: Date | null;
  @InstantColumn({ nullable: true }) certifiedAt!: Date | null;
  @InstantColumn({ nullable: true }) scanApprovedAt!: Date | null;
  @InstantColumn({ nullable: true }) shippedAt!: Date | null;
  @InstantColumn({ nullable: true }) deliveredAt!: Date | null;
  @InstantColumn({ nullable: true }) settledAt!: Date | null;
}

export const isOffered = (request: DocumentRequest): boolean =>
  request.status === 'pending' && request.offeredAt !== null && !request.isFrozen;

export const needsScreening = ({ status, paymentStatus, offeredAt }: DocumentRequest): boolean =>
  status === 'pending' && paymentStatus === 'held' && offeredAt === null;

export type RequestPatch = Partial<Omit<DocumentRequest, 'id' | 'version'>>;
