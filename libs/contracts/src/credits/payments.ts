import { defineCall, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { pageOf, type ById } from '../protocol/page.js';
import { ReportedTransfer, TransferReport, type Approval, type Rejection } from './transfers.js';

export class TransferPayment extends TransferReport {
  @Field.OneOf(['transfer']) method!: 'transfer';
}

export class Payment extends ReportedTransfer {
  @Field.Id() requestId!: string;
  @Field.OneOf(['transfer']) method!: 'transfer';
  @Field.Cents({ description: 'What arrived short, in excess or too late, and is owed back' })
  refundCents!: number;
}

export interface Bill {
  requestId: string;
  customerId: string;
  totalCents: number;
  /** If not, a new payment is refused; a repeated one still gets its first answer. */
  isPayable: boolean;
}

export const recordPayment = defineCall({
  subject: 'credits.record-payment',
  access: 'internal',
  input: shape<{ bill: Bill; payment: TransferPayment }>(),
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
