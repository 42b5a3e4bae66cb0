import { COMMISSION_STATUSES, type CommissionStatus } from '@sanaga/contracts';
import { CentsColumn, CheckOneOf, CheckWholeFrancs, InstantColumn } from '@sanaga/service-kit';
import { Check, Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** How one release was split. */
@Entity('commission_records')
@CheckOneOf('commission_records_status_check', 'status', COMMISSION_STATUSES)
@CheckWholeFrancs(
  'commission_records_amounts_check',
  'shipping_cents',
  'commission_cents',
  'allowance_cents',
)
@Check('commission_records_platform_check', 'platform_cents % 100 = 0')
@Index(['agentId', 'createdAt', 'id'])
export class CommissionRecord {
  /** The request's id; or a parcel's, if its sender is not the request's agent. */
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') requestId!: string;
  @Column('uuid') agentId!: string;
  @Column('text') status!: CommissionStatus;
  @CentsColumn() shippingCents!: number;
  @CentsColumn() commissionCents!: number;
  @CentsColumn() allowanceCents!: number;
  /** Negative where the platform paid more for a parcel than its share came to. */
  @CentsColumn() platformCents!: number;
  @InstantColumn() createdAt!: Date;
}
