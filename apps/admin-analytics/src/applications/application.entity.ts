import type { ReviewStatus } from '@sanaga/contracts';
import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('applications')
export class Application {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') status!: ReviewStatus;
  @Column('integer') version!: number;
  @InstantColumn() createdAt!: Date;
}
