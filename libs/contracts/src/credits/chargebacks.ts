import { defineCall, shape } from '../protocol/call.js';
import { defineEvent } from '../protocol/event.js';
import * as Field from '../protocol/field.js';
import { pageOf, PageQuery } from '../protocol/page.js';

export const CHARGEBACK_STATUSES = ['open', 'won', 'lost'] as const;
export type ChargebackStatus = (typeof CHARGEBACK_STATUSES)[number];

const StatusField = (options = {}) =>
  Field.OneOf(CHARGEBACK_STATUSES, { name: 'ChargebackStatus', ...options });

export class AdminChargeback {
  @Field.Id() id!: string;
  @Field.Text({ description: "The dispute's id at Stripe" }) providerId!: string;
  @Field.Id() requestId!: string;
  @Field.Text() paymentReference!: string;
  @StatusField() status!: ChargebackStatus;
  @Field.Cents() amountCents!: number;
  @Field.Cents({ description: 'What no refund made good' }) lossCents!: number;
  @Field.Instant() createdAt!: string;
}

export class ChargebackQuery extends PageQuery {
  @StatusField({ optional: true }) status?: ChargebackStatus;
}

export const listChargebacks = defineCall({
  subject: 'credits.list-chargebacks',
  access: 'admin',
  input: ChargebackQuery,
  reply: pageOf(AdminChargeback),
});

/** A cardholder has asked their bank to take a payment back. `lost` is final. */
export const chargebackChanged = defineEvent({
  type: 'credits.chargeback-changed',
  data: shape<{
    id: string;
    requestId: string;
    status: ChargebackStatus;
    amountCents: number;
    /** False for a payment that the escrow did not take, which leaves the request alone. */
    fundedEscrow: boolean;
  }>(),
});
