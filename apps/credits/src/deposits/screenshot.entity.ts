import { UserFile } from '@sanaga/storage';
import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Remittance } from '../remittances/remittance.entity.js';

@Entity('deposit_screenshots')
export class Screenshot {
  @PrimaryColumn('uuid') @ForeignKey(() => Remittance) depositId!: string;
  @Column('uuid') @ForeignKey(() => UserFile) fileId!: string;
}
