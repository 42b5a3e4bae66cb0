import { MAX_NOTE_LENGTH, REVIEW_STAGES, type ReviewStage } from '@sanaga/domain';
import { ReviewStatusField, type ReviewStatus } from '../credits/incoming-payments.js';
import * as Field from '../protocol/field.js';

/** Where an application to become an agent stands. */
export class ApplicationState {
  @Field.Id() id!: string;
  @ReviewStatusField() status!: ReviewStatus;
  @Field.SomeOf(REVIEW_STAGES, { name: 'ReviewStage' }) completedStages!: ReviewStage[];
  @Field.Texts() coverageAreas!: string[];
  @Field.Text({ nullable: true, max: MAX_NOTE_LENGTH }) adminNotes!: string | null;
  @Field.Instant() createdAt!: string;
  @Field.Instant({ nullable: true }) reviewedAt!: string | null;
}
