import { MAX_NOTE_LENGTH, ORDER_LIMITS, type RequestStatus } from '@sanaga/domain';
import { Payment, type NewPayment } from '../credits/payments.js';
import { defineCall, nothing, shape } from '../protocol/call.js';
import { DraftEditor, DraftEditorField } from '../protocol/draft-editor.js';
import * as Field from '../protocol/field.js';
import { ById, pageOf, SearchQuery } from '../protocol/page.js';
import { ShippingAddress } from './address.js';
import { customerCommand } from './commands.js';
import type { NewMessage } from './messages.js';
import { RequestDetails, RequestSummary, StatusField, type Rating } from './request-views.js';

export class AttachedFile {
  @Field.Text() category!: string;
  @Field.Id() fileId!: string;
}

export const FilesField = (description = 'New uploads, or supporting files of earlier orders') =>
  Field.ListOf(AttachedFile, { optional: true, max: ORDER_LIMITS.filesPerDocument, description });

export const DraftIdField = () =>
  Field.Id({
    optional: true,
    description: 'The draft that this finishes. A repeat gets the first answer, unless it differs',
  });

/** An order of one document, sent by courier. */
export class NewRequest {
  @Field.Id() documentTypeId!: string;
  @Field.Text({ max: 100, description: 'Where the record is kept' }) town!: string;
  @Field.Dictionary(true) formData!: Record<string, unknown>;
  @FilesField() files?: AttachedFile[];
  @Field.Nested(ShippingAddress) shippingAddress!: ShippingAddress;
  @Field.Flag({ optional: true }) express?: boolean;
  @Field.Flag({ optional: true }) checkScan?: boolean;
  @Field.CalendarDate({ optional: true }) neededBy?: string;
  @Field.Text({ optional: true, max: MAX_NOTE_LENGTH }) notes?: string;
  @DraftIdField()
  draftId?: string;
  @DraftEditorField() draftEditor?: DraftEditor;
}

export class RequestListQuery extends SearchQuery {
  @StatusField({ optional: true }) status?: RequestStatus;
}

export class RequestCounts {
  @Field.Whole() total!: number;
  @Field.Whole() pending!: number;
  @Field.Whole() processing!: number;
  @Field.Whole() completed!: number;
}

export const submitRequest = defineCall({
  subject: 'requests.submit-request',
  access: 'verified',
  input: NewRequest,
  reply: RequestDetails,
  idempotent: true,
});

export const listRequests = defineCall({
  subject: 'requests.list-requests',
  access: 'signed-in',
  input: RequestListQuery,
  reply: pageOf(RequestSummary),
});

export const countRequests = defineCall({
  subject: 'requests.count-requests',
  access: 'signed-in',
  input: nothing,
  reply: RequestCounts,
});

/** For its customer, its agent and admins. */
export const getRequest = defineCall({
  subject: 'requests.get-request',
  access: 'signed-in',
  input: ById,
  reply: RequestDetails,
});

export const payRequest = defineCall({
  subject: 'requests.pay-request',
  access: 'signed-in',
  input: shape<ById & NewPayment>(),
  reply: Payment,
  idempotent: true,
});

export const listRequestPayments = defineCall({
  subject: 'requests.list-payments',
  access: 'signed-in',
  input: ById,
  reply: pageOf(Payment),
});

export const cancelRequest = customerCommand('requests.cancel-request');
export const answerInformation = customerCommand<NewMessage>('requests.answer-information');
export const approveScan = customerCommand('requests.approve-scan');
export const requestCorrection = customerCommand<NewMessage>('requests.request-correction');
export const confirmReceipt = customerCommand('requests.confirm-receipt');
export const rateAgent = customerCommand<Rating>('requests.rate-agent');
