import {
  DISPUTE_STATUSES,
  DISPUTE_TYPES,
  LANGUAGES,
  MAX_NOTE_LENGTH,
  PAYMENT_STATUSES,
  REQUEST_STATUSES,
  type Answers,
  type DisputeStatus,
  type DisputeType,
  type Language,
  type PaymentStatus,
  type RequestStatus,
} from '@sanaga/domain';
import * as Field from '../protocol/field.js';
import { DocumentForm, DocumentTypeName } from './catalogue.js';
import { StoredFile } from './files.js';
import { Message } from './messages.js';
import {
  DEADLINES,
  DISPUTE_OUTCOMES,
  PARTIES,
  REQUEST_ACTIONS,
  REQUEST_CHANGES,
  WAITS,
  type DeadlineKind,
  type DisputeOutcome,
  type Party,
  type RequestAction,
  type RequestChange,
  type WaitKind,
} from './vocabulary.js';

export const StatusField = (options = {}) =>
  Field.OneOf(REQUEST_STATUSES, { name: 'RequestStatus', ...options });

export const PaymentStatusField = () => Field.OneOf(PAYMENT_STATUSES, { name: 'PaymentStatus' });

export class ShippingAddress {
  @Field.Text() name!: string;
  @Field.Text() line1!: string;
  @Field.Text({ optional: true }) line2?: string;
  @Field.Text() city!: string;
  @Field.Text({ optional: true, max: 20, description: 'Many countries have none' })
  postalCode?: string;
  @Field.Country() country!: string;
  @Field.Text({ max: 40 }) phone!: string;
}

export class RequestFile extends StoredFile {
  @Field.Text({
    description:
      "A supporting document's name, digital_copy, or superseded_copy after a correction",
  })
  category!: string;
}

const HISTORY_ACTORS = [...PARTIES, 'system'] as const;
export type HistoryActor = (typeof HISTORY_ACTORS)[number];

export class HistoryEntry {
  @Field.OneOf(REQUEST_CHANGES, { name: 'RequestChange' }) change!: RequestChange;
  @Field.OneOf(HISTORY_ACTORS, { name: 'HistoryActor' }) actor!: HistoryActor;
  @StatusField({ nullable: true }) fromStatus!: RequestStatus | null;
  @StatusField() toStatus!: RequestStatus;
  @Field.Instant() changedAt!: string;
  @Field.Nested(Message, { nullable: true, description: 'What was said with the change' })
  message!: Message | null;
  @Field.Text({ nullable: true, max: MAX_NOTE_LENGTH, description: 'For admins only' })
  adminNotes!: string | null;
}

export class Dispute {
  @Field.Id() id!: string;
  @Field.OneOf(DISPUTE_TYPES, { name: 'DisputeType' }) disputeType!: DisputeType;
  @Field.Text({ max: MAX_NOTE_LENGTH }) description!: string;
  @Field.OneOf(DISPUTE_STATUSES, { name: 'DisputeStatus' }) status!: DisputeStatus;
  @Field.OneOf(PARTIES, { name: 'Party' }) openedBy!: Party;
  @Field.ListOf(StoredFile) evidence!: StoredFile[];
  @Field.OneOf(DISPUTE_OUTCOMES, { name: 'DisputeOutcome', nullable: true })
  outcome!: DisputeOutcome | null;
  @Field.Text({ nullable: true, max: MAX_NOTE_LENGTH }) resolutionNotes!: string | null;
  @Field.Instant() createdAt!: string;
  @Field.Instant({ nullable: true }) resolvedAt!: string | null;
}

/** What happens by itself, and when, unless someone acts first. */
export class Deadline {
  @Field.OneOf(DEADLINES, { name: 'DeadlineKind' }) kind!: DeadlineKind;
  @Field.Instant() at!: string;
}

/** What someone has to do, and by when. They are then reminded, and admins are asked. */
export class Wait {
  @Field.OneOf(WAITS, { name: 'WaitKind' }) kind!: WaitKind;
  @Field.Instant() dueAt!: string;
  @Field.Flag({ description: 'Admins have been asked to step in' }) isStalled!: boolean;
}

export class Rating {
  @Field.Whole({ min: 1, max: 5 }) stars!: number;
  @Field.Text({ optional: true, max: 1000 }) comment?: string;
}

export class ClientContact {
  @Field.Text({ description: 'E.164' }) phone!: string;
  @Field.Text({ description: 'E.164; the phone, if the client gave no other' })
  whatsappNumber!: string;
  @Field.Text({ nullable: true, max: 500 }) address!: string | null;
  @Field.OneOf(LANGUAGES, { name: 'Language', nullable: true }) language!: Language | null;
}

/** What everyone who can see a request may know of it, even an agent who has not claimed it. */
export class RequestOutline {
  @Field.Id() id!: string;
  @Field.Nested(DocumentTypeName) documentType!: DocumentTypeName;
  @Field.Text() town!: string;
  @Field.Flag() express!: boolean;
  @StatusField() status!: RequestStatus;
  @Field.Instant() createdAt!: string;
  @Field.CalendarDate() estimatedCompletionDate!: string;
}

export class RequestSummary extends RequestOutline {
  @PaymentStatusField() paymentStatus!: PaymentStatus;
  @Field.Cents() totalCents!: number;
  @Field.Flag() isDisputed!: boolean;
  @Field.Flag({ description: 'Its payment is being charged back' }) isFrozen!: boolean;
  @Field.Flag() isOverdue!: boolean;
  @Field.Flag({ description: 'The agent waits for an answer' }) needsInformation!: boolean;
  @Field.Flag() isReportedUnobtainable!: boolean;
}

export class Shipment {
  @Field.Text() courierName!: string;
  @Field.Text({ nullable: true, max: 500 }) trackingUrl!: string | null;
}

export class RequestDetails extends RequestSummary {
  @Field.Id() documentTypeId!: string;
  @Field.Nested(DocumentForm) form!: DocumentForm;
  @Field.Dictionary({ oneOf: [{ type: 'string' }, { type: 'number' }, { type: 'boolean' }] })
  formData!: Answers;
  @Field.Text({ nullable: true, max: MAX_NOTE_LENGTH }) notes!: string | null;
  @Field.Flag() checkScan!: boolean;
  @Field.Whole({ description: 'The target for an agent to start' }) startTargetHours!: number;
  @Field.CalendarDate({ nullable: true }) neededBy!: string | null;
  @Field.Nested(ShippingAddress) shippingAddress!: ShippingAddress;
  @Field.Cents() priceCents!: number;
  @Field.Cents() expressCents!: number;
  @Field.Cents() shippingCents!: number;
  @Field.Cents({ nullable: true, description: 'For the agent and admins' })
  payoutCents!: number | null;
  @Field.Cents({ description: 'Owed back out of the escrow' }) refundedCents!: number;
  @Field.Cents({ description: 'The shipping while nothing was sent, which any ending refunds' })
  unsentShippingCents!: number;
  @Field.Text() clientName!: string;
  @Field.Nested(ClientContact, { nullable: true, description: 'For the agent and admins' })
  clientContact!: ClientContact | null;
  @Field.Nested(Deadline, { nullable: true }) deadline!: Deadline | null;
  @Field.ListOf(Wait) waits!: Wait[];
  @Field.Nested(Rating, { nullable: true }) rating!: Rating | null;
  @Field.Text({ nullable: true }) agentCode!: string | null;
  @Field.Text({ nullable: true }) courierService!: string | null;
  @Field.Text({ nullable: true }) trackingNumber!: string | null;
  @Field.Nested(Shipment, { nullable: true }) shipment!: Shipment | null;
  @Field.Instant({ nullable: true }) completedAt!: string | null;
  @Field.ListOf(RequestFile) files!: RequestFile[];
  @Field.ListOf(HistoryEntry) history!: HistoryEntry[];
  @Field.ListOf(Dispute) disputes!: Dispute[];
  @Field.SomeOf(REQUEST_ACTIONS, {
    name: 'RequestAction',
    description: 'What the caller can do now',
  })
  actions!: RequestAction[];
}
