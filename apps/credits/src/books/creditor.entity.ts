import type { CreditorQuery } from '@sanaga/contracts';
import { CentsColumn } from '@sanaga/service-kit';
import { Entity, Index, PrimaryColumn } from 'typeorm';

/** What the digested entries leave owed to one customer or agent. */
@Entity('creditors')
@Index('creditors_owed_idx', ['side', 'totalCents', 'holderId'], { where: 'total_cents > 0' })
export class CreditorRecord {
  @PrimaryColumn('text') side!: CreditorQuery['group'];
  @PrimaryColumn('uuid') holderId!: string;
  @CentsColumn() totalCents!: number;
  @CentsColumn() escrowCents!: number;
  @CentsColumn() refundsCents!: number;
  @CentsColumn() creditCents!: number;
  @CentsColumn() earningsCents!: number;
  @CentsColumn() payoutsCents!: number;
}
