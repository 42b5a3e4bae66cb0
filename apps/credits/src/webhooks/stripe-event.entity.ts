import { InstantColumn } from '@sanaga/service-kit';
import { Entity, PrimaryColumn } from 'typeorm';

/** An event that has been dealt with. */
@Entity('stripe_events')
export class StripeEvent {
  @PrimaryColumn('text') id!: string;
  @InstantColumn() createdAt!: Date;
}
