import {
  CHECKOUT_FAILURES,
  DepositNumber,
  MethodField,
  PAYMENT_METHODS,
  ReviewStatusField,
  type CheckoutFailure,
  type PaymentMethod,
  type ReviewStatus,
} from '../credits/incoming-payments.js';
import type { NewPayment } from '../credits/payments.js';
import { defineCall, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { orderCommand } from './commands.js';

const LINK_STATES = ['payable', 'paid', 'closed'] as const;

export class ByToken {
  @Field.Id() token!: string;
}

export class LinkPaymentId extends ByToken {
  @Field.Id() id!: string;
}

/** All that whoever holds a payment link learns of the order, and the ways to pay it. */
export class PaymentLinkDetails {
  @Field.Cents() amountCents!: number;
  @Field.Text() reference!: string;
  @Field.Whole() documents!: number;
  @Field.Text({ nullable: true }) firstName!: string | null;
  @Field.OneOf(LINK_STATES, { name: 'PaymentLinkState' }) state!: (typeof LINK_STATES)[number];
  @Field.SomeOf(PAYMENT_METHODS, { name: 'PaymentMethod' }) methods!: PaymentMethod[];
  @Field.ListOf(DepositNumber) depositNumbers!: DepositNumber[];
}

/** A payment as its payer sees it without an account. */
export class LinkPayment {
  @Field.Id() id!: string;
  @MethodField() method!: PaymentMethod;
  @ReviewStatusField() status!: ReviewStatus;
  @Field.Cents() amountCents!: number;
  @Field.Cents({ description: 'What arrived short, in excess or too late, and goes back' })
  refundCents!: number;
  @Field.Text({ nullable: true }) redirectUrl!: string | null;
  @Field.OneOf(CHECKOUT_FAILURES, { name: 'CheckoutFailure', nullable: true })
  failure!: CheckoutFailure | null;
}

/** Each takes the id of an order, or of a supplement. Asking twice gives the same link. */
export const createOrderLink = orderCommand('requests.create-order-link');
export const withdrawOrderLink = orderCommand('requests.withdraw-order-link');
export const createSupplementLink = orderCommand('requests.create-supplement-link');
export const withdrawSupplementLink = orderCommand('requests.withdraw-supplement-link');

export const getPaymentLink = defineCall({
  subject: 'requests.get-payment-link',
  access: 'public',
  input: ByToken,
  reply: PaymentLinkDetails,
});

export const payByLink = defineCall({
  subject: 'requests.pay-by-link',
  access: 'public',
  input: shape<ByToken & NewPayment>(),
  reply: LinkPayment,
});

/** It answers after the link is withdrawn too, so that a payer learns what became of their money. */
export const getLinkPayment = defineCall({
  subject: 'requests.get-link-payment',
  access: 'public',
  input: LinkPaymentId,
  reply: LinkPayment,
});
