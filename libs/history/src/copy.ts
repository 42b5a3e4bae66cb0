import assert from 'node:assert';
import { finished } from 'node:stream/promises';
import type { Type } from '@nestjs/common';
import type { Transaction } from '@sanaga/service-kit';
import type pg from 'pg';
import copyStreams from 'pg-copy-streams';
import type { DataSource, EntityMetadata, ObjectLiteral } from 'typeorm';
import { formatOf } from './copy-fields.js';

/** Rows of one table, in the text format of PostgreSQL's `COPY`. */
export interface Copy {
  table: string;
  columns: string[];
  lines: string[];
}

export function copyOf({ tableName, columns }: EntityMetadata, rows: ObjectLiteral[]): Copy {
  const given = columns.filter((column) => !column.isGenerated && !column.asExpression);
  const fields = given.map((column) => ({ name: column.propertyName, format: formatOf(column) }));
  return {
    table: tableName,
    columns: given.map(({ databaseName }) => databaseName),
    lines: rows.map((row) => fields.map(({ name, format }) => format(row[name])).join('\t')),
  };
}

/** These entities, each after those that its foreign keys point to. */
export function parentsFirst(dataSource: DataSource, entities: Type[]): EntityMetadata[] {
  const unvisited = new Set(entities.map((entity) => dataSource.getMetadata(entity)));
  const withParents = (table: EntityMetadata): EntityMetadata[] =>
    unvisited.delete(table)
      ? [...table.foreignKeys.flatMap((key) => withParents(key.referencedEntityMetadata)), table]
      : [];
  return [...unvisited].flatMap(withParents);
}

/** No other statement of `tx` may be under way. */
export async function writeCopy(tx: Transaction, { table, columns, lines }: Copy): Promise<void> {
  if (lines.length === 0) return;
  assert(tx.queryRunner, 'A transaction has a connection');
  const client = (await tx.queryRunner.connect()) as pg.PoolClient & { pipeline: boolean };
  // `pg` refuses a COPY in pipeline mode, where other statements could cut into its data.
  const { pipeline } = client;
  client.pipeline = false;
  try {
    const stream = client.query(
      copyStreams.from(`COPY ${table} ("${columns.join('","')}") FROM STDIN`),
    );
    await finished(stream.end(`${lines.join('\n')}\n`));
  } finally {
    client.pipeline = pipeline;
  }
}
