import {
  CENTS_PER_FRANC,
  LANGUAGES,
  MAX_NOTE_LENGTH,
  MOBILE_PROVIDERS,
  type Language,
  type MobileProvider,
} from '@sanaga/domain';
import { defineCall, nothing, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { pageOf } from '../protocol/page.js';

export const REVIEW_STATUSES = ['pending', 'approved', 'rejected'] as const;
export type ReviewStatus = (typeof REVIEW_STATUSES)[number];

/** A `transfer` is sent by hand and confirmed by an admin. A provider confirms the others. */
export const PAYMENT_METHODS = ['card', ...MOBILE_PROVIDERS, 'transfer'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];
export type ProviderMethod = Exclude<PaymentMethod, 'transfer'>;

export const CHECKOUT_FAILURES = [
  'declined',
  'expired',
  /** The provider could not be reached, or would not start the payment. */
  'unavailable',
  /** The provider reported something other than whole francs. */
  'mismatch',
  /** An admin had already approved the same transaction as a transfer. */
  'already_counted',
] as const;
export type CheckoutFailure = (typeof CHECKOUT_FAILURES)[number];

export const MethodField = () => Field.OneOf(PAYMENT_METHODS, { name: 'PaymentMethod' });

export const ProviderField = (options = {}) =>
  Field.OneOf(MOBILE_PROVIDERS, { name: 'MobileProvider', ...options });

export const ReviewStatusField = (options = {}) =>
  Field.OneOf(REVIEW_STATUSES, { name: 'ReviewStatus', ...options });

/** What someone says about mobile money that they sent. An admin checks it. */
export class TransferDetails {
  @ProviderField() mobileProvider!: MobileProvider;
  @Field.Text({ max: 64 }) transactionReference!: string;
  @Field.CameroonPhone() phoneNumber!: string;
}

export class CheckoutDetails {
  @Field.CameroonPhone({ optional: true, description: 'The number that pays. MTN needs it' })
  phoneNumber?: string;
  @Field.OneOf(LANGUAGES, { optional: true, description: "Of the provider's page" })
  language?: Language;
}

export class PaymentFacts {
  @Field.Id() id!: string;
  @MethodField() method!: PaymentMethod;
  @ProviderField({ nullable: true }) mobileProvider!: MobileProvider | null;
  @Field.Text({ description: 'Our own id, until a provider has named the transaction' })
  transactionReference!: string;
  @Field.Text({ nullable: true }) phoneNumber!: string | null;
  @ReviewStatusField() status!: ReviewStatus;
  @Field.Cents() amountCents!: number;
  @Field.Cents({ nullable: true }) receivedCents!: number | null;
  @Field.Text({ nullable: true, max: MAX_NOTE_LENGTH }) adminNotes!: string | null;
  @Field.Instant() createdAt!: string;
  @Field.Instant({ nullable: true }) reviewedAt!: string | null;
}

/** As its sender sees it. */
export class OwnPayment extends PaymentFacts {
  @Field.Text({ nullable: true, description: "The provider's page, while it can be paid there" })
  redirectUrl!: string | null;
  @Field.OneOf(CHECKOUT_FAILURES, { name: 'CheckoutFailure', nullable: true })
  failure!: CheckoutFailure | null;
}

export class Rejection {
  @Field.Text({ optional: true, max: MAX_NOTE_LENGTH, description: 'Shown to the sender' })
  adminNotes?: string;
}

export class Approval extends Rejection {
  @Field.Cents({ optional: true, min: CENTS_PER_FRANC, description: 'By default, as stated' })
  receivedCents?: number;
}

/** One of the platform's own numbers, which customers and agents send money to. */
export class DepositNumber {
  @ProviderField() mobileProvider!: MobileProvider;
  @Field.CameroonPhone() phoneNumber!: string;
  @Field.Text() accountName!: string;
}

export const listDepositNumbers = defineCall({
  subject: 'credits.list-deposit-numbers',
  access: 'signed-in',
  input: nothing,
  reply: pageOf(DepositNumber),
});

/** Gives a number to each provider that has none. */
export const installDepositNumbers = defineCall({
  subject: 'credits.install-deposit-numbers',
  access: 'internal',
  input: shape<{ numbers: DepositNumber[] }>(),
  reply: nothing,
});
