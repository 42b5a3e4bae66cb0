import { CENTS_PER_FRANC, MOBILE_PROVIDERS, type MobileProvider } from '@sanaga/domain';
import { defineCall, nothing, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { pageOf } from '../protocol/page.js';

export const REVIEW_STATUSES = ['pending', 'approved', 'rejected'] as const;
export type ReviewStatus = (typeof REVIEW_STATUSES)[number];

export const ProviderField = () => Field.OneOf(MOBILE_PROVIDERS, { name: 'MobileProvider' });

export const ReviewStatusField = (options = {}) =>
  Field.OneOf(REVIEW_STATUSES, { name: 'ReviewStatus', ...options });

/** What someone says about mobile money that they sent. An admin checks it. */
export class TransferReport {
  @ProviderField() mobileProvider!: MobileProvider;
  @Field.Text({ max: 64 }) transactionReference!: string;
  @Field.CameroonPhone() phoneNumber!: string;
}

export class ReportedTransfer extends TransferReport {
  @Field.Id() id!: string;
  @ReviewStatusField() status!: ReviewStatus;
  @Field.Cents() amountCents!: number;
  @Field.Cents({ nullable: true }) receivedCents!: number | null;
  @Field.Text({ nullable: true, max: 2000 }) adminNotes!: string | null;
  @Field.Instant() createdAt!: string;
  @Field.Instant({ nullable: true }) reviewedAt!: string | null;
}

export class Rejection {
  @Field.Text({ optional: true, max: 2000, description: 'Shown to the sender' })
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
