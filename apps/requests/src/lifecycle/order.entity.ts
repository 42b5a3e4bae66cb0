import type { ShippingAddress } from '@sanaga/contracts';
import { CentsColumn, CheckWholeFrancs, InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** The figures that an order keeps as they were when it was placed. */
export interface OrderTerms {
  handOverCents: number;
  handOverDays: number;
  hubTowns: string[];
}

/** Its row is the lock for all that belongs to the order. Only `Orders` writes any of that. */
@Entity('orders')
@CheckWholeFrancs('orders_shipping_check', 'shipping_cents')
@Index(['customerId', 'createdAt', 'id'])
@Index('orders_one_per_draft_idx', ['customerId', 'draftId'], {
  unique: true,
  where: 'draft_id IS NOT NULL',
})
@Index('orders_timers_idx', ['nextTimerAt'], { where: 'next_timer_at IS NOT NULL' })
@Index('orders_reference_idx', { synchronize: false })
export class OrderRecord {
  /** Its first request has the same id, so a link to either finds the other. */
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') customerId!: string;
  /** The draft that it was made from, which is gone, and a hash of what was sent with it. */
  @Column('uuid', { nullable: true }) draftId!: string | null;
  @Column('text', { nullable: true }) draftDigest!: string | null;
  /** Null when the scans are the delivery. */
  @Column('jsonb', { nullable: true }) address!: ShippingAddress | null;
  /** The price and the days of a parcel to that address. */
  @CentsColumn() shippingCents!: number;
  @Column('integer') transitDays!: number;
  @Column('jsonb') terms!: OrderTerms;
  @InstantColumn({ nullable: true }) nextTimerAt!: Date | null;
  @InstantColumn() createdAt!: Date;
}
