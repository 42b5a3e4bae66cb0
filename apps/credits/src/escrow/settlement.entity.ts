import type { Transaction } from '@sanaga/service-kit';
import { Entity, PrimaryColumn } from 'typeorm';

/** A settlement that has been carried out. */
@Entity('settlements')
export class SettlementRecord {
  @PrimaryColumn('uuid') id!: string;
}

/** False if it has been carried out already. A duplicate that comes meanwhile waits here. */
export async function recordSettlement(tx: Transaction, id: string): Promise<boolean> {
  const inserted = await tx.query<unknown[]>(
    'INSERT INTO settlements (id) VALUES ($1) ON CONFLICT DO NOTHING RETURNING id',
    [id],
  );
  return inserted.length > 0;
}
