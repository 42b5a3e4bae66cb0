import type { DisputeStatus, DisputeType } from '@sanaga/domain';
import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('disputes')
export class Dispute {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') requestId!: string;
  @Column('uuid') customerId!: string;
  @Column('uuid') agentId!: string;
  @Column('uuid') openedBy!: string;
  @Column('text') disputeType!: DisputeType;
  @Column('text') status!: DisputeStatus;
  @Column('integer') version!: number;
  @InstantColumn() createdAt!: Date;
}
