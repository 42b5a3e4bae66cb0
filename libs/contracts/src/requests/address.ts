import * as Field from '../protocol/field.js';

const optional = true;

export class ShippingAddress {
  @Field.Text({ description: 'The customer, or a third party such as an evaluator' }) name!: string;
  @Field.Text({ optional, description: 'The person or desk that it is for' }) attention?: string;
  @Field.Text({ optional, max: 60, description: "The recipient's own number for the file" })
  recipientReference?: string;
  @Field.Text() line1!: string;
  @Field.Text({ optional }) line2?: string;
  @Field.Text() city!: string;
  @Field.Text({ optional, max: 100, description: 'The state or province' }) region?: string;
  @Field.Text({ optional, max: 20, description: 'Many countries have none' }) postalCode?: string;
  @Field.Country() country!: string;
  @Field.Text({ max: 40 }) phone!: string;
}
