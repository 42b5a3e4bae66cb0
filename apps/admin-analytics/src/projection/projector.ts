import { Injectable, type Type } from '@nestjs/common';
import { Live } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import type { DailyTotal } from '../totals/daily-total.entity.js';
import { keepCopies, type Snapshot, type Versioned } from './keep-copies.js';

type BulkWrite<Item> = (tx: Transaction, items: Item[]) => Promise<void>;

/**
 * Writers take turns, across replicas. Otherwise a rename and a new request of the same person
 * could each miss the other's row, and the request would keep the old name in its search text.
 */
export async function lockReadModels(tx: Transaction): Promise<void> {
  await tx.query(`SELECT pg_advisory_xact_lock(hashtextextended(current_schema() || '.write', 0))`);
}

/** Writes the read models: at once for a live event, and in bulk for a rebuild. */
@Injectable()
export class Projector {
  private readonly batches = new WeakMap<Transaction, Map<BulkWrite<never>, unknown[]>>();

  constructor(private readonly live: Live) {}

  /** Stores a copy unless a newer one is there. The totals stay the sum of the copies' tallies. */
  keep<Copy extends Versioned>(
    tx: Transaction,
    entity: Type<Copy>,
    copy: Copy,
    tallyOf: (copy: Copy) => DailyTotal[] = () => [],
  ): Promise<void> {
    return this.write<Snapshot>(tx, keepCopies, { entity, copy, tallyOf });
  }

  /** The write may be put off to the end of the transaction, so do not read it back. */
  async write<Item>(tx: Transaction, bulkWrite: BulkWrite<Item>, item: Item): Promise<void> {
    const batch = this.batches.get(tx);
    if (batch) {
      const items = batch.get(bulkWrite) ?? [];
      items.push(item);
      batch.set(bulkWrite, items);
      return;
    }
    await lockReadModels(tx);
    await bulkWrite(tx, [item]);
    this.live.announce(tx, 'admin', 'admins');
  }

  /** Collects what the events write, and then writes it in a few statements. */
  async inBulk(tx: Transaction, applyEvents: () => Promise<void>): Promise<void> {
    const batch = new Map<BulkWrite<never>, unknown[]>();
    this.batches.set(tx, batch);
    await applyEvents().finally(() => this.batches.delete(tx));
    await lockReadModels(tx);
    for (const [bulkWrite, items] of batch) await bulkWrite(tx, items as never[]);
  }
}
