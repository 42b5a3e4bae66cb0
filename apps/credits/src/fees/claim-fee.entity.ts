import { InstantColumn, type Transaction } from '@sanaga/service-kit';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { LedgerTransfer } from '../ledger/ledger-transfer.entity.js';
import { lockOrCreate } from '../lock-or-create.js';

@Entity('claim_fees')
export class ClaimFee {
  @PrimaryColumn('uuid') claimId!: string;
  @Column('uuid') requestId!: string;
  @Column('uuid') @Index() agentId!: string;
  /** Null until it is charged, and for a fee of zero. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => LedgerTransfer) transferId!: string | null;
  @InstantColumn({ nullable: true }) chargedAt!: Date | null;
  @InstantColumn({ nullable: true }) voidedAt!: Date | null;
}

/** A claim's charge and its void meet at this lock, whichever comes first. */
export const lockClaimFee = (
  tx: Transaction,
  { claimId, requestId, agentId }: Pick<ClaimFee, 'claimId' | 'requestId' | 'agentId'>,
): Promise<ClaimFee> => lockOrCreate(tx, ClaimFee, { claimId }, { claimId, requestId, agentId });
