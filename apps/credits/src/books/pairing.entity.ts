import type { AccountKind, LedgerTransferKind } from '@sanaga/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Among the entries that have been read, a transfer of this kind moved such an account. */
@Entity('ledger_pairings')
export class Pairing {
  @PrimaryColumn('text') kind!: LedgerTransferKind;
  @PrimaryColumn('text') accountKind!: AccountKind;
  /** The greatest of these, over all rows, is how far the ledger has been read. */
  @Column('bigint') lastPosition!: number;
}
