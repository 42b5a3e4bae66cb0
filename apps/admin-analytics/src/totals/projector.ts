import { Injectable, type Type } from '@nestjs/common';
import { Live } from '@sanaga/messaging';
import { keepNewest, type Transaction } from '@sanaga/service-kit';
import type { FindOptionsWhere } from 'typeorm';
import type { DailyTotal } from './daily-total.entity.js';
import { addToTotals, negated } from './daily-totals.js';

/** Keeps the daily totals equal to the sum of the stored copies, in whatever order those come. */
@Injectable()
export class Projector {
  constructor(private readonly live: Live) {}

  /** Stores `copy` unless it is out of date, and swaps the old copy's tally for its own. */
  async keep<Copy extends { id: string; version: number }>(
    tx: Transaction,
    entity: Type<Copy>,
    copy: Copy,
    tallyOf: (copy: Copy) => DailyTotal[] = () => [],
  ): Promise<void> {
    // A row lock would not do: two replicas may each hold an entity's first snapshot.
    await tx.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [
      `${entity.name} ${copy.id}`,
    ]);
    const old = await tx.findOneBy(entity, { id: copy.id } as FindOptionsWhere<Copy>);
    if (old && old.version >= copy.version) return;
    await keepNewest(tx, entity, copy);
    await this.add(tx, [...tallyOf(copy), ...negated(old ? tallyOf(old) : [])]);
  }

  async add(tx: Transaction, changes: DailyTotal[]): Promise<void> {
    await addToTotals(tx, changes);
    this.live.announce(tx, 'admin', 'admins');
  }
}
