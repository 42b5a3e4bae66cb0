import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, ForeignKey, Index, IsNull, PrimaryColumn } from 'typeorm';
import type { EntityManager } from 'typeorm';
import { OrderRecord } from '../lifecycle/order.entity.js';

/** Lets anyone pay an order or one of its supplements. Changed under the order's lock. */
@Entity('payment_links')
export class PaymentLink {
  @PrimaryColumn('uuid') id!: string;
  /** It is kept as it is, since the customer must be able to share it again. */
  @Column('uuid', { unique: true }) token!: string;
  @Column('uuid') @ForeignKey(() => OrderRecord) @Index() orderId!: string;
  /** Null for the order's own price, whatever that has become. */
  @Column('uuid', { nullable: true }) supplementId!: string | null;
  @InstantColumn() createdAt!: Date;
  @InstantColumn({ nullable: true }) withdrawnAt!: Date | null;
}

export const liveLinksOf = (manager: EntityManager, orderId: string): Promise<PaymentLink[]> =>
  manager.findBy(PaymentLink, { orderId, withdrawnAt: IsNull() });
