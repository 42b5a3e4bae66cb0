import { CentsColumn } from '@sanaga/service-kit';
import { Column, Entity, Index, PrimaryColumn, type EntityManager } from 'typeorm';

/** A payout that MTN has and the books lack. It is kept until the agent's earnings cover it. */
@Entity('lost_payouts')
export class LostPayout {
  /** MTN knows it by this id. */
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @Index() agentId!: string;
  @CentsColumn() amountCents!: number;
}

/** An unpaid payout of this agent may be the same money, withdrawn and asked for again. */
export const hasLostPayout = (manager: EntityManager, agentId: string): Promise<boolean> =>
  manager.existsBy(LostPayout, { agentId });
