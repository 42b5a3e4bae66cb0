import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Exists while an admin pays a refund or a payout by hand. */
@Entity('payment_tasks')
export class PaymentTaskRecord {
  /** The refund's or the payout's id. */
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') takenBy!: string;
  @InstantColumn() takenAt!: Date;
  @Column('uuid', { nullable: true }) takenFrom!: string | null;
}
