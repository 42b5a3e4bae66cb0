import { Injectable, type Type } from '@nestjs/common';
import { Live } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { keepCopies, lockAndKeepCopies, type Snapshot, type Versioned } from './keep-copies.js';
import type { Tally } from './tally.js';

type BulkWrite<Item> = (tx: Transaction, items: Item[]) => Promise<void>;

/** Writes the read models: at once for a lone event, and in bulk for a rebuild. */
@Injectable()
export class Projector {
  private readonly batches = new WeakMap<Transaction, Map<BulkWrite<never>, unknown[]>>();
  private readonly alone = new WeakSet<Transaction>();

  constructor(private readonly live: Live) {}

  /** Keeps the totals equal to the sum of the stored copies, in whatever order those come. */
  async keep<Copy extends Versioned>(
    tx: Transaction,
    entity: Type<Copy>,
    copy: Copy,
    tallyOf: (copy: Copy) => Tally[] = () => [],
  ): Promise<void> {
    const snapshot: Snapshot = { entity, copy, tallyOf };
    await this.write(tx, this.alone.has(tx) ? keepCopies : lockAndKeepCopies, snapshot);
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
    await bulkWrite(tx, [item]);
    this.live.announce(tx, 'admin', 'admins');
  }

  /** Gathers all that `project` writes into a few statements. It tells no open screen. */
  async inBulk(tx: Transaction, project: () => Promise<void>): Promise<void> {
    // Live events wait meanwhile: this writes too many rows to lock each, or to share them.
    await tx.query(`LOCK inbox IN EXCLUSIVE MODE; SET LOCAL work_mem = '64MB'`);
    this.alone.add(tx);
    await this.gather(tx, project);
  }

  private async gather(tx: Transaction, project: () => Promise<void>): Promise<void> {
    const batch = new Map<BulkWrite<never>, unknown[]>();
    this.batches.set(tx, batch);
    await project().finally(() => this.batches.delete(tx));
    for (const [bulkWrite, items] of batch) await bulkWrite(tx, items as never[]);
  }
}
