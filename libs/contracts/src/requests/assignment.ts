import type { RequestStatus } from '@sanaga/domain';
import { defineCall, nothing, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { ById, pageOf, PageQuery } from '../protocol/page.js';
import { RequestDetails, RequestOutline, RequestSummary, StatusField } from './request-views.js';

export class AvailableRequest extends RequestOutline {
  @Field.Text({ description: 'First name and last initial' }) clientName!: string;
  @Field.Cents() payoutCents!: number;
  @Field.Cents() feeCents!: number;
}

export class Assignment extends RequestSummary {
  @Field.Text() clientName!: string;
  @Field.Cents() payoutCents!: number;
  @Field.Instant({ nullable: true }) agentAssignedAt!: string | null;
}

export class Workload {
  @Field.Whole() availableRequests!: number;
  @Field.Whole() totalAssigned!: number;
  @Field.Whole() inProgress!: number;
  @Field.Whole() completed!: number;
  @Field.Whole() maxActiveRequests!: number;
  @Field.Cents({ description: 'The credit that a claim needs' }) feeCents!: number;
}

export class NextStatus {
  @StatusField() status!: RequestStatus;
}

export class DigitalCopy {
  @Field.Id() fileId!: string;
}

export class ShippingDetails {
  @Field.Text({ max: 40, description: "A courier's code" }) courierService!: string;
  @Field.Text({ max: 60 }) trackingNumber!: string;
}

export const listAvailableRequests = defineCall({
  subject: 'requests.list-available-requests',
  access: 'agent',
  input: PageQuery,
  reply: pageOf(AvailableRequest),
});

export const listAssignments = defineCall({
  subject: 'requests.list-assignments',
  access: 'agent',
  input: PageQuery,
  reply: pageOf(Assignment),
});

export const getWorkload = defineCall({
  subject: 'requests.get-workload',
  access: 'agent',
  input: nothing,
  reply: Workload,
});

const agentCommand = <Body>(subject: string) =>
  defineCall({
    subject,
    access: 'agent',
    input: shape<ById & Body>(),
    reply: RequestDetails,
    idempotent: true,
  });

export const claimRequest = agentCommand('requests.claim-request');
export const advanceRequest = agentCommand<NextStatus>('requests.advance-request');
export const addDigitalCopy = agentCommand<DigitalCopy>('requests.add-digital-copy');
export const shipRequest = agentCommand<ShippingDetails>('requests.ship-request');
