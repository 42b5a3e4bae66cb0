import type { Type } from '@nestjs/common';
import type { Transaction } from '@sanaga/service-kit';
import { addToTotals } from './daily-totals.js';
import { insertRows } from './insert-rows.js';
import { negated, type Tally } from './tally.js';

const LOCK_EACH =
  'SELECT pg_advisory_xact_lock(hashtextextended(name, 0)) FROM unnest($1::text[]) AS name';

export interface Versioned {
  id: string;
  version: number;
}

export interface Snapshot<Copy extends Versioned = Versioned> {
  entity: Type<Copy>;
  copy: Copy;
  tallyOf(copy: Copy): Tally[];
}

export function newestOf<Item>(items: Item[], copyOf: (item: Item) => Versioned): Item[] {
  const oldestFirst = items.toSorted((a, b) => copyOf(a).version - copyOf(b).version);
  return [...new Map(oldestFirst.map((item) => [copyOf(item).id, item])).values()];
}

async function replaceOlder(tx: Transaction, entity: Type<Versioned>, snapshots: Snapshot[]) {
  const newest = newestOf(snapshots, ({ copy }) => copy);
  const ids = newest.map(({ copy }) => copy.id);
  const found = await tx
    .createQueryBuilder(entity, 'copy')
    .where('id = ANY(:ids)', { ids })
    .getMany();
  const stored = new Map(found.map((old) => [old.id, old]));
  const news = newest.filter(({ copy }) => copy.version > (stored.get(copy.id)?.version ?? -1));
  await insertRows(
    tx,
    entity,
    news.map(({ copy }) => copy),
    stored.size > 0 ? 'replace' : 'fail',
  );
  return news.flatMap((snapshot) => {
    const old = stored.get(snapshot.copy.id);
    return [...snapshot.tallyOf(snapshot.copy), ...negated(old ? snapshot.tallyOf(old) : [])];
  });
}

/**
 * Stores each copy unless it is out of date, and swaps the old copy's tally for its own. Nobody
 * else may be writing these copies.
 */
export async function keepCopies(tx: Transaction, snapshots: Snapshot[]): Promise<void> {
  const changes: Tally[][] = [];
  for (const entity of new Set(snapshots.map((snapshot) => snapshot.entity))) {
    const ofEntity = snapshots.filter((snapshot) => snapshot.entity === entity);
    changes.push(await replaceOlder(tx, entity, ofEntity));
  }
  await addToTotals(tx, changes.flat());
}

/** A row lock would not do: two replicas may each hold an entity's first snapshot. */
export async function lockAndKeepCopies(tx: Transaction, snapshots: Snapshot[]): Promise<void> {
  const inOrder = snapshots.map(({ entity, copy }) => entity.name + copy.id).sort();
  await tx.query(LOCK_EACH, [inOrder]);
  await keepCopies(tx, snapshots);
}
