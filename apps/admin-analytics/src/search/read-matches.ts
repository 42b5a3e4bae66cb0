import { DEFAULT_PAGE_SIZE, type Page, type PageQuery } from '@sanaga/contracts';
import { readPage } from '@sanaga/service-kit';
import type { EntityManager, ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { shareThatMatches, type Condition } from './sample.js';
import type { Places } from './search.js';
import { Term } from './term.js';
import { Word } from './word.js';

/** In rows. */
export const SHORT_WALK = 3_000;
const LONG_WALK = 30_000;
/** An index would fetch and sort too many rows. */
const COMMON_SHARE = 0.01;

interface Row {
  id: string;
  createdAt: Date;
}

const itself = <Entity>(row: Entity): Entity => row;

function allOf(terms: Term[], way: Parameters<Term['condition']>[0]): Condition {
  // Look-ups come last, so that few rows get that far.
  const conditions = terms
    .toSorted((a, b) => Number(b.isListed) - Number(a.isListed))
    .map((term) => term.condition(way));
  return {
    sql: conditions.map(({ sql }) => sql).join(' AND '),
    parameters: conditions.reduce<ObjectLiteral>((all, one) => ({ ...all, ...one.parameters }), {}),
  };
}

/** Tries the next `rows` rows in the list's order. The page is whole if it or the list has ended. */
async function walk<Entity extends Row>(
  query: SelectQueryBuilder<Entity>,
  { sql, parameters }: Condition,
  paging: PageQuery,
  rows: number,
): Promise<{ page: Page<Entity>; isWhole: boolean }> {
  const [createdAt, id] = [`${query.alias}.createdAt`, `${query.alias}.id`];
  const beyond = query.clone().select([createdAt, id]).offset(rows);
  const [end] = (await readPage(beyond, { ...paging, limit: 1 }, itself)).items;
  // Inside a function, the condition cannot lure the planner away from the list's order.
  const stretch = query.clone().andWhere(`coalesce(${sql}, false)`, parameters);
  if (end) {
    const bound = { endTime: end.createdAt, endId: end.id };
    stretch.andWhere(`(${createdAt}, ${id}) > (:endTime, :endId)`, bound);
  }
  const page = await readPage(stretch, paging, itself);
  return { page, isWhole: !end || page.nextCursor !== null };
}

async function readByIndex<Entity extends Row>(
  manager: EntityManager,
  query: SelectQueryBuilder<Entity>,
  terms: Term[],
  paging: PageQuery,
): Promise<Page<Entity>> {
  if (!terms.some(({ isListed }) => isListed)) {
    for (const term of terms) await term.listEvenIfMany(manager);
  }
  const { sql, parameters } = allOf(terms, 'by-index');
  return manager.transaction(async (tx) => {
    // This leaves bitmap scans. The planner would walk on if each word, taken alone, is common.
    await tx.query('SET LOCAL enable_indexscan = off');
    if (tx.queryRunner) query.setQueryRunner(tx.queryRunner);
    return readPage(query.andWhere(sql, parameters), paging, itself);
  });
}

/**
 * A page of the rows that match every word of `search`, in any order. A row's whole id finds it.
 *
 * Frequent matches fill a page within the newest rows, and an index finds rare ones. Either way is
 * very slow for the other kind, and the planner cannot tell them apart, so this tries each in turn.
 */
export async function readMatches<Entity extends Row>(
  manager: EntityManager,
  query: SelectQueryBuilder<Entity>,
  places: Places,
  { search, ...paging }: PageQuery & { search?: string },
): Promise<Page<Entity>> {
  const terms = Word.allOf(search).map((word) => new Term(word, query.alias, places));
  if (terms.length === 0) return readPage(query, paging, itself);
  for (const term of terms) await term.listIfFew(manager);
  const matches = allOf(terms, 'row-by-row');

  const short = await walk(query, matches, paging, SHORT_WALK);
  if (short.isWhole) return short.page;

  const { limit = DEFAULT_PAGE_SIZE } = paging;
  const table = query.expressionMap.findAliasByName(query.alias).metadata.tableName;
  const isWorthWalkingOn =
    (short.page.items.length * LONG_WALK) / SHORT_WALK > limit ||
    // Most requests are "delivered", but none of the newest is.
    (await shareThatMatches(manager, table, query.alias, matches)) >= COMMON_SHARE;
  const long = isWorthWalkingOn ? await walk(query, matches, paging, LONG_WALK) : undefined;
  return long?.isWhole ? long.page : readByIndex(manager, query, terms, paging);
}
