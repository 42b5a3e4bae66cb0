import { CheckOneOf, InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, Generated, Index, PrimaryColumn } from 'typeorm';

export const CHANNELS = ['email', 'sms'] as const;
export type Channel = (typeof CHANNELS)[number];

/** The lower goes first. */
export const PRIORITY = { security: 0, news: 1 } as const;

/** An email or an SMS that waits to be sent. It is deleted afterwards, with its sealed secret. */
@Entity('messages')
@CheckOneOf('messages_channel_check', 'channel', CHANNELS)
@Index(['channel', 'priority', 'dueAt'])
@Index(['lane', 'occurredAt', 'position'])
export class Message {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') channel!: Channel;
  @Column('uuid') userId!: string;
  /** Messages of one lane go out in order: a user's id, or an address or number of its own. */
  @Column('text') lane!: string;
  @Column('smallint', { default: PRIORITY.news }) priority!: number;
  @Column('jsonb') content!: object;
  @InstantColumn() occurredAt!: Date;
  /** Orders the messages of one instant. */
  @Column('bigint') @Generated('increment') position!: number;
  @Column('integer', { default: 0 }) attempts!: number;
  /** When to try next. During an attempt it is the end of the lease. */
  @InstantColumn() dueAt!: Date;
  @InstantColumn() expiresAt!: Date;
}
