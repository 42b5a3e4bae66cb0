import { UserFile } from '@sanaga/storage';
import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { IncomingPayment } from '../incoming/incoming-payment.entity.js';

@Entity('deposit_screenshots')
export class Screenshot {
  @PrimaryColumn('uuid') @ForeignKey(() => IncomingPayment) depositId!: string;
  @Column('uuid') @ForeignKey(() => UserFile) fileId!: string;
}
