import { Check, Column, Entity, PrimaryColumn, type EntityManager } from 'typeorm';

/**
 * How much of the ledger is in the pairings and the creditors. The day totals have a position of
 * their own, which an earlier release moves alone.
 */
@Entity('ledger_digest')
@Check('ledger_digest_single_check', 'id')
export class Digest {
  @PrimaryColumn('boolean') id!: boolean;
  @Column('bigint') lastPosition!: number;
}

export async function readDigestedTo(manager: EntityManager): Promise<number> {
  const [{ position }] = await manager.query<[{ position: number }]>(
    'SELECT last_position AS position FROM ledger_digest',
  );
  return position;
}
