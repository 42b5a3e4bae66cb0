import type { PayoutHold } from '@sanaga/contracts';
import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, PrimaryColumn, type EntityManager } from 'typeorm';

@Entity('payout_holds')
export class PayoutHoldRecord {
  @PrimaryColumn('uuid') agentId!: string;
  @Column('text') reason!: string;
  @InstantColumn() createdAt!: Date;
}

export const isHeld = (manager: EntityManager, agentId: string): Promise<boolean> =>
  manager.existsBy(PayoutHoldRecord, { agentId });

export async function holdOf(manager: EntityManager, agentId: string): Promise<PayoutHold | null> {
  const hold = await manager.findOneBy(PayoutHoldRecord, { agentId });
  return hold && { reason: hold.reason, createdAt: hold.createdAt.toISOString() };
}
