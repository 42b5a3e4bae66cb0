import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('claiming_pauses')
export class ClaimingPause {
  /** The agent's user id. */
  @PrimaryColumn('uuid') id!: string;
  @Column('boolean') isPaused!: boolean;
  @Column('integer') version!: number;
}
