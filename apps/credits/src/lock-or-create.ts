import assert from 'node:assert/strict';
import type { Type } from '@nestjs/common';
import { findRow, insertRow, LOCKED, type Key, type Transaction } from '@sanaga/service-kit';

/** A missing row cannot be locked, so whoever comes first creates it and the others wait. */
export async function lockOrCreate<Row extends object>(
  tx: Transaction,
  entity: Type<Row>,
  key: Key<Row>,
  blank: Partial<NoInfer<Row>>,
): Promise<Row> {
  const [, row] = await Promise.all([
    insertRow(tx, entity, blank, 'ON CONFLICT DO NOTHING'),
    findRow(tx, entity, key, LOCKED),
  ]);
  assert(row, `${entity.name} conflicts with a row of another key`);
  return row;
}
