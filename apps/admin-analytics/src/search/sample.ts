import type { EntityManager, ObjectLiteral } from 'typeorm';

const SAMPLE_ROWS = 600;

export interface Condition {
  sql: string;
  parameters: ObjectLiteral;
}

export interface Estimate {
  share: number;
  rows: number;
}

export const combine = (conditions: Condition[], operator: 'AND' | 'OR'): Condition => ({
  sql: `(${conditions.map(({ sql }) => sql).join(` ${operator} `) || 'false'})`,
  parameters: conditions.reduce<ObjectLiteral>((all, one) => ({ ...all, ...one.parameters }), {}),
});

/** A guess for each condition, from pages all over the table. It may pick a slow plan, but no wrong row. */
export async function estimate(
  manager: EntityManager,
  table: string,
  alias: string,
  conditions: Condition[],
): Promise<Estimate[]> {
  const size = `(SELECT greatest(reltuples, ${SAMPLE_ROWS}) FROM pg_class WHERE oid = CAST('${table}' AS regclass))`;
  const counts = conditions.map(({ sql }) => `count(*) FILTER (WHERE ${sql})`);
  const sample = await manager
    .createQueryBuilder()
    .select(`json_build_array(${counts.join(', ')})`, 'matches')
    .addSelect('greatest(count(*), 1)', 'sampled')
    .addSelect(size, 'size')
    .from(
      `(SELECT * FROM ${table} TABLESAMPLE SYSTEM (${100 * SAMPLE_ROWS} / ${size}) REPEATABLE (0)
        LIMIT ${2 * SAMPLE_ROWS})`,
      alias,
    )
    .setParameters(combine(conditions, 'AND').parameters)
    .getRawMany<{ matches: number[]; sampled: number; size: number }>();
  return sample.flatMap(({ matches, sampled, size: rows }) =>
    matches.map((count) => ({ share: count / sampled, rows: (rows * count) / sampled })),
  );
}
