import {
  DISPUTE_STATUSES,
  DISPUTE_TYPES,
  PAYMENT_STATUSES,
  REQUEST_STATUSES,
  type Answers,
  type DisputeStatus,
  type DisputeType,
  type PaymentStatus,
  type RequestStatus,
} from '@sanaga/domain';
import * as Field from '../protocol/field.js';
import { DocumentForm, DocumentTypeName } from './catalogue.js';
import { StoredFile } from './files.js';

/** What can happen to a request. History and events name it. */
export const REQUEST_CHANGES = [
  'submitted',
  'paid',
  'assigned',
  'processing_started',
  'digital_copy_added',
  'certified',
  'scan_approved',
  'shipped',
  'delivered',
  'receipt_confirmed',
  'cancelled',
  'disputed',
  'late_payment_refunded',
] as const;
export type RequestChange = (typeof REQUEST_CHANGES)[number];

/** What someone can do to a request. */
export const REQUEST_ACTIONS = [
  'pay',
  'cancel',
  'approve_scan',
  'confirm_receipt',
  'open_dispute',
  'start_processing',
  'add_digital_copy',
  'certify',
  'ship',
  'mark_delivered',
] as const;
export type RequestAction = (typeof REQUEST_ACTIONS)[number];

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
  @Field.Text({ description: "A supporting document's name, or digital_copy" }) category!: string;
}

export class HistoryEntry {
  @Field.OneOf(REQUEST_CHANGES, { name: 'RequestChange' }) change!: RequestChange;
  @StatusField({ nullable: true }) fromStatus!: RequestStatus | null;
  @StatusField() toStatus!: RequestStatus;
  @Field.Instant() changedAt!: string;
}

export class Dispute {
  @Field.Id() id!: string;
  @Field.OneOf(DISPUTE_TYPES, { name: 'DisputeType' }) disputeType!: DisputeType;
  @Field.Text({ max: 2000 }) description!: string;
  @Field.OneOf(DISPUTE_STATUSES, { name: 'DisputeStatus' }) status!: DisputeStatus;
  @Field.Instant() createdAt!: string;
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
  @Field.Text({ nullable: true, max: 2000 }) notes!: string | null;
  @Field.Flag() checkScan!: boolean;
  @Field.CalendarDate({ nullable: true }) neededBy!: string | null;
  @Field.Nested(ShippingAddress) shippingAddress!: ShippingAddress;
  @Field.Cents() priceCents!: number;
  @Field.Cents() expressCents!: number;
  @Field.Cents() shippingCents!: number;
  @Field.Cents({ nullable: true, description: 'For the agent and admins' })
  payoutCents!: number | null;
  @Field.Text() clientName!: string;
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
