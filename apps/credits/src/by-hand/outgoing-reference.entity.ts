import { canonicalReference } from '@sanaga/domain';
import type { Transaction } from '@sanaga/service-kit';
import { Entity, PrimaryColumn } from 'typeorm';

/** A reference that has closed a refund or a payout, in the form in which they are compared. */
@Entity('outgoing_references')
export class OutgoingReference {
  @PrimaryColumn('text') reference!: string;
}

/** Returns false if it was used before. Of two transactions that race, the second waits here. */
export async function recordReference(tx: Transaction, reference: string): Promise<boolean> {
  const inserted = await tx.query<unknown[]>(
    'INSERT INTO outgoing_references VALUES ($1) ON CONFLICT DO NOTHING RETURNING 1',
    [canonicalReference(reference)],
  );
  return inserted.length > 0;
}
