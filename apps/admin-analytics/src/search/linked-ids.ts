import type { EntityManager } from 'typeorm';
import { combine, type Condition } from './sample.js';
import type { Link } from './search.js';
import type { Word } from './word.js';

/** An array literal, which goes back to PostgreSQL unparsed. */
export type Ids = string;

export const NO_IDS: Ids = '{}';

/** How a condition is to be used. Each has the form that PostgreSQL is quickest with. */
export type Use = 'row-by-row' | 'sole-index' | 'one-index-of-several';

/** The rows of `table` that have all the words, unless they are more than `most`. */
export async function listIds(
  manager: EntityManager,
  table: Link['table'],
  words: Word[],
  most: number,
): Promise<Ids | undefined> {
  const { sql, parameters } = combine(
    words.map((word) => ({ sql: word.isInIndexOf('search_text'), parameters: word.parameters })),
    'AND',
  );
  const listed = await manager
    .createQueryBuilder()
    .select(`CAST(coalesce(array_agg(id), '${NO_IDS}') AS text)`, 'ids')
    .from(`(SELECT id FROM ${table} WHERE ${sql} LIMIT ${most + 1})`, 'linked')
    .having(`count(*) <= ${most}`)
    .setParameters(parameters)
    .getRawOne<{ ids: Ids }>();
  return listed?.ids;
}

/** The planner weighs each id of a list that it can see, which pays only if it has a choice. */
export function isAmong(
  { column, type = 'uuid' }: Link,
  name: string,
  ids: Ids,
  use: Use,
): Condition {
  const hidden = `SELECT unnest(CAST(:${name} AS ${type}[]))`;
  const sql = {
    'row-by-row': `${column} IN (${hidden})`,
    'sole-index': `${column} = ANY(ARRAY(${hidden}))`,
    'one-index-of-several': `${column} = ANY(:${name})`,
  }[use];
  return { sql, parameters: { [name]: ids } };
}
