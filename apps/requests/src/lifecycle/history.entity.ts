import type { FieldEdit, HistoryActor, RequestChange } from '@sanaga/contracts';
import type { RequestStatus } from '@sanaga/domain';
import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { DocumentRequest } from './document-request.entity.js';

@Entity('request_history')
export class HistoryRecord {
  @PrimaryColumn('uuid') @ForeignKey(() => DocumentRequest) requestId!: string;
  /** The version of the request that this change made. */
  @PrimaryColumn('integer') version!: number;
  @Column('text') change!: RequestChange;
  @Column('text', { nullable: true }) fromStatus!: RequestStatus | null;
  @Column('text') toStatus!: RequestStatus;
  @Column('text') actor!: HistoryActor;
  /** Null when the system acted. */
  @Column('uuid', { nullable: true }) actorId!: string | null;
  @Column('text', { nullable: true }) adminNotes!: string | null;
  @Column('jsonb', { nullable: true }) edits!: FieldEdit[] | null;
  @InstantColumn() changedAt!: Date;
}
