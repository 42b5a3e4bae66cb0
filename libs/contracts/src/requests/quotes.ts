import { ORDER_LIMITS } from '@sanaga/domain';
import { defineCall } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { Translated } from './catalogue.js';
import {
  DELIVERY_METHODS,
  LINE_KINDS,
  type DeliveryMethod,
  type LineKind,
} from './order-vocabulary.js';

const optional = true;

export const DeliveryMethodField = () => Field.OneOf(DELIVERY_METHODS, { name: 'DeliveryMethod' });

export class ExtraChoice {
  @Field.Text({ description: "The code of one of the type's extras" }) code!: string;
  @Field.Whole({ optional, min: 1, max: 100, description: '1 if left out' }) quantity?: number;
}

export class FollowUpChoice {
  @Field.Id() documentTypeId!: string;
  @Field.Flag({ optional }) express?: boolean;
  @Field.ListOf(ExtraChoice, { optional, max: ORDER_LIMITS.extrasPerDocument })
  extras?: ExtraChoice[];
}

export class DocumentChoice extends FollowUpChoice {
  @Field.Text({ optional, max: 100, description: 'Documents without one count as from one town' })
  town?: string;
  @Field.ListOf(FollowUpChoice, { optional, max: ORDER_LIMITS.followUpsPerDocument })
  followUps?: FollowUpChoice[];
}

export class DeliveryChoice {
  @DeliveryMethodField() method!: DeliveryMethod;
  @Field.Country({ optional, description: 'A courier needs it. ISO 3166-1 alpha-2' })
  country?: string;
}

export class QuoteQuery {
  @Field.ListOf(DocumentChoice, { min: 1, max: ORDER_LIMITS.documents })
  documents!: DocumentChoice[];
  @Field.Nested(DeliveryChoice) delivery!: DeliveryChoice;
}

export class LineName extends Translated {
  @Field.Text() name!: string;
}

export class PriceLine {
  @Field.OneOf(LINE_KINDS, { name: 'LineKind' }) kind!: LineKind;
  @Field.Whole({ nullable: true, description: 'The place of its document in the order, from 0' })
  document!: number | null;
  @Field.Nested(LineName, { nullable: true, description: 'Of the document, follow-up or extra' })
  item!: LineName | null;
  @Field.Text({ nullable: true, description: 'Where the work is done, or the parcel leaves from' })
  town!: string | null;
  @Field.Whole() quantity!: number;
  @Field.Cents({ description: 'For the whole quantity' }) amountCents!: number;
}

export class Quote {
  @Field.ListOf(PriceLine) lines!: PriceLine[];
  @Field.Cents() totalCents!: number;
  @Field.CalendarDate({ description: 'When it should reach the customer, if it is paid today' })
  expectedBy!: string;
}

export const getQuote = defineCall({
  subject: 'requests.get-quote',
  access: 'public',
  input: QuoteQuery,
  reply: Quote,
});
