import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { IncomingPayment } from '../incoming/incoming-payment.entity.js';

/** The conversation with a provider about one payment. */
@Entity('checkouts')
@Index('checkouts_due_idx', ['nextCheckAt'], { where: 'next_check_at IS NOT NULL' })
export class Checkout {
  @PrimaryColumn('uuid') @ForeignKey(() => IncomingPayment) id!: string;
  @Column('text', { nullable: true }) @Index() providerId!: string | null;
  /** An unsigned callback must carry it, so that strangers cannot have us call the provider. */
  @Column('text', { unique: true }) callbackToken!: string;
  @Column('text') language!: string;
  /** The page that the provider sends the payer back to. */
  @Column('text') returnPath!: string;
  /** Whether the call that filed it has had its turn, which a repeat of that call must not take. */
  @Column('boolean', { default: false }) isStarted!: boolean;
  @InstantColumn({ nullable: true }) nextCheckAt!: Date | null;
  @InstantColumn() createdAt!: Date;
}
