import { CentsColumn } from '@sanaga/service-kit';
import { Entity, PrimaryColumn } from 'typeorm';

@Entity('credit_balances')
export class CreditBalance {
  @PrimaryColumn('uuid') agentId!: string;
  /** Negative for a moment, if a fee arrives before the deposit that paid it. */
  @CentsColumn() balanceCents!: number;
}
