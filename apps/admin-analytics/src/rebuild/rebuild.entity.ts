import type { ServiceName } from '@sanaga/contracts';
import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** How far one service's outbox has been replayed. */
export interface Source {
  service: ServiceName;
  position: number;
  end: number;
  isDone: boolean;
}

/** Only the newest is kept. Inserting a row of defaults, as a migration may, asks for a rebuild. */
@Entity('rebuilds')
export class Rebuild {
  @PrimaryGeneratedColumn('identity', { type: 'integer', generatedIdentity: 'ALWAYS' }) id!: number;
  /** Counts the steps taken, so that of two replicas that try the same one, one succeeds. */
  @Column('integer', { default: 0 }) step!: number;
  /** Null until the read models have been emptied. */
  @Column('jsonb', { nullable: true }) sources!: Source[] | null;
  @Column('integer', { default: 0 }) eventsReplayed!: number;
  @Column('integer', { default: 0 }) eventsParked!: number;
  @InstantColumn({ default: () => 'now()' }) requestedAt!: Date;
  @InstantColumn({ nullable: true }) finishedAt!: Date | null;
}
