import type { EntityManager, ObjectLiteral } from 'typeorm';

const SAMPLE_SIZE = 500;

export interface Condition {
  sql: string;
  parameters: ObjectLiteral;
}

/** A guess, from the rows that are stored first. It may pick a slow plan, but no wrong row. */
export async function shareThatMatches(
  manager: EntityManager,
  table: string,
  alias: string,
  { sql, parameters }: Condition,
): Promise<number> {
  const sample = await manager
    .createQueryBuilder()
    .select('count(*)', 'matches')
    .from(`(SELECT * FROM ${table} LIMIT ${SAMPLE_SIZE})`, alias)
    .where(sql, parameters)
    .getRawOne<{ matches: number }>();
  return (sample?.matches ?? 0) / SAMPLE_SIZE;
}
