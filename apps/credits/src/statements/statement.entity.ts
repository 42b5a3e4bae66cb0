import type { Statement, StatementLine } from '@sanaga/contracts';
import type { MobileProvider } from '@sanaga/domain';
import { CentsColumn, InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';

/** An upload, kept while an admin checks how it reads. */
@Entity('statement_files')
export class StatementFile {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') key!: string;
  @InstantColumn() createdAt!: Date;
}

@Entity('statements')
@Index(['createdAt', 'id'])
export class StatementRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') mobileProvider!: MobileProvider;
  /** Of what was read, so that the same statement saved another way is still the same. */
  @Column('text', { unique: true }) digest!: string;
  @Column('date') firstDay!: string;
  @Column('date') lastDay!: string;
  @Column('integer') lineCount!: number;
  @CentsColumn() totalCents!: number;
  @InstantColumn() createdAt!: Date;
}

/** A successful incoming payment. Names, balances and every other row are not kept. */
@Entity('statement_lines')
export class StatementLineRecord {
  @PrimaryColumn('uuid')
  @ForeignKey(() => StatementRecord, { onDelete: 'CASCADE' })
  statementId!: string;
  @PrimaryColumn('integer') rowNumber!: number;
  /** In its canonical form. */
  @Column('text') @Index() reference!: string;
  @InstantColumn() receivedAt!: Date;
  @Column('text', { nullable: true }) sender!: string | null;
  @CentsColumn() amountCents!: number;
  @Column('boolean') isRepeated!: boolean;
}

export const toStatement = (statement: StatementRecord): Statement => ({
  id: statement.id,
  mobileProvider: statement.mobileProvider,
  from: statement.firstDay,
  to: statement.lastDay,
  lineCount: statement.lineCount,
  totalCents: statement.totalCents,
  createdAt: statement.createdAt.toISOString(),
});

export const toLine = ({
  row,
  reference,
  at,
  sender,
  amountCents,
}: Omit<StatementLine, 'at'> & { at: Date }): StatementLine => ({
  row,
  reference,
  at: at.toISOString(),
  sender,
  amountCents,
});
