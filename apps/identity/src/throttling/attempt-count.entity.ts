import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('attempt_counts')
export class AttemptCount {
  /** A hash, since what is counted may be a stranger's address. */
  @PrimaryColumn('text') key!: string;
  @Column('integer') attempts!: number;
  @InstantColumn() @Index() expiresAt!: Date;
}
