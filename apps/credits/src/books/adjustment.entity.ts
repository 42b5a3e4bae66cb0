import { CentsColumn } from '@sanaga/service-kit';
import { Check, Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { LedgerTransfer } from '../ledger/ledger-transfer.entity.js';

/** Why an admin moved money by hand. Like the ledger, it cannot be changed. */
@Entity('adjustments')
@Check('adjustments_author_check', 'made_by <> agent_id')
export class AdjustmentRecord {
  /** That of its transfer. */
  @PrimaryColumn('uuid') @ForeignKey(() => LedgerTransfer) id!: string;
  /** Negative if the platform paid for it. */
  @CentsColumn() gainCents!: number;
  @Column('text') reason!: string;
  @Column('uuid') madeBy!: string;
  @Column('uuid', { nullable: true }) agentId!: string | null;
}
