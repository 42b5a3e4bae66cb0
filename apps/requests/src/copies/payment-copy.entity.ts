import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** What `credits` last said. */
@Entity('payment_copies')
export class PaymentCopy {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @Index() billId!: string;
  /** It is under review, or it has funded the escrow and that news is on its way. */
  @Column('boolean') mayFund!: boolean;
  @Column('integer') version!: number;
}
