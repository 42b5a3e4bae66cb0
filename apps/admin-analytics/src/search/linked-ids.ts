import type { EntityManager } from 'typeorm';
import { NO_ROW, type Condition } from './condition.js';
import { sampleOf, shareWith, sizeOf } from './sample.js';
import type { Link, Source } from './search.js';
import type { Word } from './word.js';

/** The most rows that are worth listing, and the largest share of their table. */
const EXTENTS = {
  // With a larger share, looking up row by row soon fills a page.
  'if-few': { most: 1_000, share: 0.01 },
  'if-some': { most: 5_000, share: 1 },
  'even-if-many': { most: 50_000, share: 1 },
};

export type Extent = keyof typeof EXTENTS;

/** An array literal, which goes back to PostgreSQL unparsed. */
export type Ids = string;

const NO_IDS: Ids = '{}';

/** How a condition is to be used. Each has the form that PostgreSQL is quickest with. */
export type Use = 'row-by-row' | 'sole-index' | 'one-index-of-several';

/** The rows of a source that have all the words. */
export interface Listing {
  source: Source;
  words: Word[];
}

const hasAll = ({ source, words }: Listing, sqlOf: (word: Word) => string): string =>
  [source.where, ...words.map(sqlOf)].filter(Boolean).join(' AND ');

/** One sample of a table guesses the share of each listing that is in it. */
function guessesIn(table: string, listings: Listing[], extent: Extent): string {
  const { most, share } = EXTENTS[extent];
  const shares = listings.flatMap((listing, index) => {
    const isListed = hasAll(listing, (word) => word.isIn(listing.source.text));
    return listing.source.table === table ? `${shareWith(isListed)} AS share${index}` : [];
  });
  return `(
    SELECT least(${share}, ${most} / ${sizeOf(table)}) AS largest_share, ${shares.join(', ')}
    FROM ${sampleOf(table)} sample)`;
}

function idsOf(listing: Listing, index: number, extent: Extent): string {
  const { source } = listing;
  const { most } = EXTENTS[extent];
  const isListed = hasAll(listing, (word) => word.isInIndexOf(source));
  // An index finds every match before it returns the first, so a limit does not make it quick.
  return `CASE WHEN share${index} <= ${source.table}_guess.largest_share THEN (
    SELECT CAST(coalesce(array_agg(id), '${NO_IDS}') AS text)
    FROM (SELECT id FROM ${source.table} WHERE ${isListed} LIMIT ${most + 1}) linked
    HAVING count(*) <= ${most}) END`;
}

/** The ids of each listing, or null where they are too many. */
export async function listIds(
  manager: EntityManager,
  listings: Listing[],
  extent: Extent,
): Promise<(Ids | null)[]> {
  if (listings.length === 0) return [];
  const lists = listings.map((listing, index) => idsOf(listing, index, extent));
  // As JSON, since `pg` parses an array letter by letter, in many times its size of memory.
  const query = manager
    .createQueryBuilder()
    .select(`json_build_array(${lists.join(', ')})`, 'lists');
  for (const table of new Set(listings.map(({ source }) => source.table))) {
    query.addFrom(guessesIn(table, listings, extent), `${table}_guess`);
  }
  for (const word of listings.flatMap(({ words }) => words)) query.setParameters(word.parameters);
  return (await query.getRawOne<{ lists: (Ids | null)[] }>())?.lists ?? [];
}

/** The planner weighs each id of a list that it can see, which pays only if it has a choice. */
export function isAmong(
  { column, type = 'uuid' }: Link,
  name: string,
  ids: Ids,
  use: Use,
): Condition {
  if (ids === NO_IDS) return NO_ROW;
  const list = `CAST(:${name} AS ${type}[])`;
  const sql = `${column} = ANY(${use === 'sole-index' ? `ARRAY(SELECT unnest(${list}))` : list})`;
  return { sql, parameters: { [name]: ids } };
}
