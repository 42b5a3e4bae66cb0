import type { BillStatus } from '@sanaga/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Kept only to say whether a payment for it is still awaited. */
@Entity('supplements')
export class SupplementCopy {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') status!: BillStatus;
  @Column('integer') version!: number;
}
