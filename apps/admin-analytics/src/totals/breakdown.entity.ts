import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What requests are grouped by. */
export type Dimension = 'documentType' | 'town' | 'agent';

export const MEASURES = [
  'requests',
  'claims',
  'claimSeconds',
  'deliveries',
  'deliverySeconds',
  'revenueCents',
  'ratings',
  'stars',
] as const;
export type Measure = (typeof MEASURES)[number];

/** One group's requests in one Douala day. Each month has a row too, so a year reads few rows. */
@Entity('breakdowns')
export class Breakdown implements Record<Measure, number> {
  @PrimaryColumn('text') dimension!: Dimension;
  /** `since` is for an agent in a `RunningPeriod`, and has no end. */
  @PrimaryColumn('text') span!: 'day' | 'month' | 'since';
  @PrimaryColumn('date') startsOn!: string;
  /** A type's id, an agent's id or a main town's name; empty for all other towns. */
  @PrimaryColumn('text') key!: string;
  @Column('bigint') requests!: number;
  @Column('bigint') claims!: number;
  @Column('bigint') claimSeconds!: number;
  @Column('bigint') deliveries!: number;
  @Column('bigint') deliverySeconds!: number;
  @Column('bigint') revenueCents!: number;
  @Column('bigint') ratings!: number;
  @Column('bigint') stars!: number;
}
