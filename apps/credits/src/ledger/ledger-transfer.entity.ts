import { LEDGER_TRANSFER_KINDS, type LedgerTransferKind } from '@sanaga/contracts';
import { CheckOneOf, InstantColumn } from '@sanaga/service-kit';
import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';

@Entity('ledger_transfers')
@CheckOneOf('ledger_transfers_kind_check', 'kind', LEDGER_TRANSFER_KINDS)
@Check('ledger_transfers_entry_count_check', 'entry_count >= 2')
@Index(['createdAt', 'id'])
@Index(['agentId'])
@Index(['agentId', 'createdAt', 'id'])
@Index(['kind', 'createdAt', 'id'])
@Index('ledger_transfers_request_idx', { synchronize: false })
export class LedgerTransfer {
  @PrimaryColumn('uuid') id!: string;
  /** `<kind>:<id of the cause>`, so that one cause moves money once. */
  @Column('text', { unique: true }) operationId!: string;
  @Column('text') kind!: LedgerTransferKind;
  @Column('uuid', { nullable: true }) requestId!: string | null;
  @Column('uuid', { nullable: true }) agentId!: string | null;
  @Column('uuid', { nullable: true, unique: true })
  @ForeignKey(() => LedgerTransfer)
  reversesId!: string | null;
  /** Seals the transfer: the database refuses entries that are added to it later. */
  @Column('integer') entryCount!: number;
  @InstantColumn() createdAt!: Date;
}
