import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Account } from '../accounts/account.entity.js';

@Entity('recovery_codes')
export class RecoveryCode {
  @PrimaryColumn('uuid') @ForeignKey(() => Account, { onDelete: 'CASCADE' }) userId!: string;
  @PrimaryColumn('text') codeHash!: string;
}
