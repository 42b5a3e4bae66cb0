import { CentsColumn, CheckOneOf, InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';

/** Of the three endings, only `voided` returns the fee. */
const CLAIM_STATES = ['reserved', 'confirmed', 'voided', 'handed_back', 'forfeited'] as const;

/** One attempt to take one request of a job. Its state changes only under the order's lock. */
@Entity('claims')
@CheckOneOf('claims_state_check', 'state', CLAIM_STATES)
@Index('claims_one_of_each_idx', ['requestId', 'state'], {
  unique: true,
  where: `state IN ('reserved', 'confirmed')`,
})
@Index('claims_reserved_idx', ['agentId'], { where: `state = 'reserved'` })
@Index('claims_handed_back_idx', ['agentId', 'requestId'], { where: `state = 'handed_back'` })
export class Claim {
  /** The fee is charged, and returned, under this id. */
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => DocumentRequest) requestId!: string;
  @Column('uuid') @Index() agentId!: string;
  @CentsColumn() feeCents!: number;
  @Column('text') state!: (typeof CLAIM_STATES)[number];
  @InstantColumn() createdAt!: Date;
  @InstantColumn({ nullable: true }) endedAt!: Date | null;
}
