import type { EntityManager } from 'typeorm';
import { combine, type Condition } from './condition.js';
import type { Rows } from './search.js';

const SAMPLE_ROWS = 600;

export interface Estimate {
  share: number;
  rows: number;
}

export const sizeOf = (table: string): string =>
  `(SELECT greatest(reltuples, ${SAMPLE_ROWS}) FROM pg_class WHERE oid = CAST('${table}' AS regclass))`;

/** Pages from all over the table. A guess made from them may pick a slow plan, but no wrong row. */
export const sampleOf = (table: string): string =>
  `(SELECT * FROM ${table} TABLESAMPLE SYSTEM (${100 * SAMPLE_ROWS} / ${sizeOf(table)}) REPEATABLE (0)
    LIMIT ${2 * SAMPLE_ROWS})`;

export const shareWith = (sql: string): string =>
  `count(*) FILTER (WHERE ${sql}) / CAST(greatest(count(*), 1) AS float)`;

/** A guess for each condition. */
export async function estimate(
  manager: EntityManager,
  { table, alias }: Rows,
  conditions: Condition[],
): Promise<Estimate[]> {
  if (conditions.length === 0) return [];
  const sample = await manager
    .createQueryBuilder()
    .select(`json_build_array(${conditions.map(({ sql }) => shareWith(sql)).join(', ')})`, 'shares')
    .addSelect(sizeOf(table), 'size')
    .from(sampleOf(table), alias)
    .setParameters(combine(conditions, 'AND').parameters)
    .getRawMany<{ shares: number[]; size: number }>();
  return sample.flatMap(({ shares, size }) =>
    shares.map((share) => ({ share, rows: size * share })),
  );
}
