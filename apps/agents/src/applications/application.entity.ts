import { REVIEW_STATUSES, type Guarantor, type ReviewStatus } from '@sanaga/contracts';
import { ID_TYPES, type IdType, type ReviewStage } from '@sanaga/domain';
import { CheckOneOf, InstantColumn } from '@sanaga/service-kit';
import { UserFile } from '@sanaga/storage';
import {
  Check,
  Column,
  Entity,
  ForeignKey,
  Index,
  PrimaryColumn,
  type EntityManager,
} from 'typeorm';
import { Contract } from '../programme/contract.entity.js';

export const ONE_OPEN_APPLICATION = 'applications_open_idx';

@Entity('applications')
@CheckOneOf('applications_status_check', 'status', REVIEW_STATUSES)
@CheckOneOf('applications_id_type_check', 'id_type', ID_TYPES)
@Check('applications_reviewed_check', `(status = 'pending') = (reviewed_by IS NULL)`)
@Check('applications_reviewer_check', 'reviewed_by <> user_id')
@Index(ONE_OPEN_APPLICATION, ['userId'], { unique: true, where: `status <> 'rejected'` })
@Index(['userId', 'createdAt'])
@Index(['status', 'createdAt', 'id'])
@Index(['createdAt', 'id'])
export class Application {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') userId!: string;
  @Column('text') firstName!: string;
  @Column('text', { nullable: true }) lastName!: string | null;
  @Column('text') @Index() phone!: string;
  @Column('text') @Index() whatsappNumber!: string;
  @Column('text') address!: string;
  @Column('text') city!: string;
  @Column('text', { array: true }) coverageAreas!: string[];
  @Column('text') idType!: IdType;
  /** As the applicant typed it. */
  @Column('text') idNumber!: string;
  @Column('text') @Index() canonicalIdNumber!: string;
  @Column('uuid') @ForeignKey(() => UserFile) idFrontFileId!: string;
  @Column('uuid') @ForeignKey(() => UserFile) idBackFileId!: string;
  @Column('uuid', { array: true }) certificationFileIds!: string[];
  @Column('jsonb') guarantor1!: Guarantor;
  @Column('jsonb') guarantor2!: Guarantor;
  /** Accepted at `createdAt`. */
  @Column('text') @ForeignKey(() => Contract) contractVersion!: string;
  @Column('text') status!: ReviewStatus;
  @Column('text', { array: true }) completedStages!: ReviewStage[];
  @Column('text', { nullable: true }) adminNotes!: string | null;
  @Column('uuid', { nullable: true }) reviewedBy!: string | null;
  @InstantColumn({ nullable: true }) reviewedAt!: Date | null;
  @Column('integer') version!: number;
  @InstantColumn() createdAt!: Date;
}

export const latestApplication = (
  manager: EntityManager,
  userId: string,
): Promise<Application | null> =>
  manager.findOne(Application, { where: { userId }, order: { createdAt: 'DESC' } });
