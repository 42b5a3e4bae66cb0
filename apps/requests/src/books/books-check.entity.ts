import type { BooksProblem } from '@sanaga/contracts';
import { InstantColumn } from '@sanaga/service-kit';
import { Check, Column, Entity, PrimaryColumn } from 'typeorm';

export const THE_CHECK = { onlyRow: true };

/** The books check's last result, and its next turn. */
@Entity('books_check')
@Check('books_check_only_row_check', 'only_row')
export class BooksCheckRecord {
  @PrimaryColumn('boolean') onlyRow!: boolean;
  /** When the last finished check began. Null before the first. */
  @InstantColumn({ nullable: true }) checkedAt!: Date | null;
  @Column('jsonb') problems!: BooksProblem[];
  /** Null while the books balance. */
  @InstantColumn({ nullable: true }) alertedAt!: Date | null;
  @InstantColumn() nextCheckAt!: Date;
}
