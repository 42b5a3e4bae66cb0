import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { OrderRecord } from './order.entity.js';

/**
 * An order's requests in one town. A job keeps its agent for good: work that is taken from them
 * moves to a new job. So a parcel's job always says who sent it, or who has it.
 */
@Entity('jobs')
@Index(['agentId', 'createdAt', 'id'])
export class JobRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => OrderRecord) @Index() orderId!: string;
  @Column('text') town!: string;
  @Column('uuid', { nullable: true }) agentId!: string | null;
  /** The order's, so that a job which returns to the pool keeps its place there. */
  @InstantColumn() createdAt!: Date;
}
