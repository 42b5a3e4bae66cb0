import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Exists once an agent's hand-backs have paused their claiming. Changed under the agent's lock. */
@Entity('claiming_pauses')
export class ClaimingPause {
  /** The agent's id. */
  @PrimaryColumn('uuid') id!: string;
  @Column('boolean') isPaused!: boolean;
  /** Hand-backs before the last review count no more. */
  @InstantColumn() changedAt!: Date;
  @Column('integer') version!: number;
}
