import type { ChargebackStatus } from '@sanaga/contracts';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** What `credits` last said about a chargeback of the payment that funded an order. */
@Entity('chargeback_copies')
export class ChargebackCopy {
  @PrimaryColumn('uuid') id!: string;
  /** The order's id. */
  @Column('uuid') @Index() requestId!: string;
  @Column('text') status!: ChargebackStatus;
  @Column('integer') version!: number;
}
