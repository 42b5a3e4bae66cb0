import { COMMISSION_STATUSES, type CommissionStatus } from '@sanaga/contracts';
import { CentsColumn, CheckOneOf, CheckWholeFrancs, InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Escrow } from '../escrow/escrow.entity.js';

/** How one request's escrow was split on release. */
@Entity('commission_records')
@CheckOneOf('commission_records_status_check', 'status', COMMISSION_STATUSES)
@CheckWholeFrancs(
  'commission_records_amounts_check',
  'shipping_cents',
  'commission_cents',
  'allowance_cents',
  'platform_cents',
)
@Index(['agentId', 'createdAt', 'id'])
export class CommissionRecord {
  /** The request's id. */
  @PrimaryColumn('uuid') @ForeignKey(() => Escrow) id!: string;
  @Column('uuid') agentId!: string;
  @Column('text') status!: CommissionStatus;
  @CentsColumn() shippingCents!: number;
  @CentsColumn() commissionCents!: number;
  @CentsColumn() allowanceCents!: number;
  @CentsColumn() platformCents!: number;
  @InstantColumn() createdAt!: Date;
}
