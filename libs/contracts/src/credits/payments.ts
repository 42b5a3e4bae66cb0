import { MOBILE_PROVIDERS, type MobileProvider } from '@sanaga/domain';
import { defineCall, nothing, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { pageOf, type ById } from '../protocol/page.js';
import {
  CheckoutDetails,
  MethodField,
  OwnPayment,
  PAYMENT_METHODS,
  ProviderField,
  type Approval,
  type PaymentMethod,
  type Rejection,
} from './incoming-payments.js';

/** A `transfer` needs `mobileProvider`, `transactionReference` and `phoneNumber`. */
export class NewPayment extends CheckoutDetails {
  @MethodField() method!: PaymentMethod;
  @ProviderField({ optional: true }) mobileProvider?: MobileProvider;
  @Field.Text({ optional: true, max: 64 }) transactionReference?: string;
  @Field.Flag({ optional: true, description: 'Reports a transfer although the request is paid' })
  forRefund?: boolean;
}

export class Payment extends OwnPayment {
  @Field.Id() requestId!: string;
  @Field.Cents({ description: 'What arrived short, in excess or too late, and is owed back' })
  refundCents!: number;
}

export class PaymentMethods {
  @Field.SomeOf(PAYMENT_METHODS, { name: 'PaymentMethod' }) forPayments!: PaymentMethod[];
  @Field.SomeOf(MOBILE_PROVIDERS, { name: 'MobileProvider' }) forTopUps!: MobileProvider[];
  @Field.SomeOf(MOBILE_PROVIDERS, { name: 'MobileProvider' }) forPayouts!: MobileProvider[];
}

export const listPaymentMethods = defineCall({
  subject: 'credits.list-payment-methods',
  access: 'signed-in',
  input: nothing,
  reply: PaymentMethods,
});

export interface Bill {
  requestId: string;
  customerId: string;
  totalCents: number;
  /** If not, a new payment is refused; a repeated one still gets its first answer. */
  isPayable: boolean;
  /** Cancelled or rejected. A transfer can still be reported, and is refunded. */
  isCalledOff: boolean;
}

export const recordPayment = defineCall({
  subject: 'credits.record-payment',
  access: 'internal',
  input: shape<{ bill: Bill; payment: NewPayment }>(),
  reply: Payment,
  idempotent: true,
});

export const listPaymentsOfRequest = defineCall({
  subject: 'credits.list-payments-of-request',
  access: 'internal',
  input: shape<{ requestId: string }>(),
  reply: pageOf(Payment),
});

export const approvePayment = defineCall({
  subject: 'credits.approve-payment',
  access: 'admin',
  input: shape<ById & Approval>(),
  reply: Payment,
  idempotent: true,
});

export const rejectPayment = defineCall({
  subject: 'credits.reject-payment',
  access: 'admin',
  input: shape<ById & Rejection>(),
  reply: Payment,
  idempotent: true,
});
