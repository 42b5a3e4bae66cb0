import { DISPUTE_TYPES, MAX_NOTE_LENGTH, type DisputeType } from '@sanaga/domain';
import { defineCall, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import type { ById } from '../protocol/page.js';
import { Attachments } from './messages.js';
import { Dispute } from './request-views.js';

export class NewDispute {
  @Field.OneOf(DISPUTE_TYPES, { name: 'DisputeType' }) disputeType!: DisputeType;
  @Field.Text({ max: MAX_NOTE_LENGTH }) description!: string;
  @Attachments() fileIds?: string[];
}

export const openDispute = defineCall({
  subject: 'requests.open-dispute',
  access: 'signed-in',
  input: shape<ById & NewDispute>(),
  reply: Dispute,
  idempotent: true,
});
