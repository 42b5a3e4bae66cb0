import type { Dispute } from '@sanaga/contracts';
import { DISPUTE_STATUSES, type DisputeStatus, type DisputeType } from '@sanaga/domain';
import { CheckOneOf, InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';

@Entity('disputes')
@CheckOneOf('disputes_status_check', 'status', DISPUTE_STATUSES)
@Index('disputes_one_open_idx', ['requestId'], {
  unique: true,
  where: `status IN ('pending', 'investigating')`,
})
export class DisputeRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer') version!: number;
  @Column('uuid') @ForeignKey(() => DocumentRequest) @Index() requestId!: string;
  @Column('uuid') agentId!: string;
  @Column('uuid') openedBy!: string;
  @Column('text') disputeType!: DisputeType;
  @Column('text') description!: string;
  @Column('text') status!: DisputeStatus;
  @InstantColumn() createdAt!: Date;
}

export const toDispute = (dispute: DisputeRecord): Dispute => ({
  id: dispute.id,
  disputeType: dispute.disputeType,
  description: dispute.description,
  status: dispute.status,
  createdAt: dispute.createdAt.toISOString(),
});
