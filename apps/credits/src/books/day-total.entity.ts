import type { AccountKind } from '@sanaga/contracts';
import { CentsColumn } from '@sanaga/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What one kind of account moved on one day in Douala, so that a trial balance sums days. */
@Entity('ledger_day_totals')
export class DayTotal {
  @PrimaryColumn('date') day!: string;
  @PrimaryColumn('text') accountKind!: AccountKind;
  @CentsColumn() debitCents!: number;
  @CentsColumn() creditCents!: number;
  /** The greatest of these, over all rows, is how far the ledger has been summed. */
  @Column('bigint') lastPosition!: number;
}
