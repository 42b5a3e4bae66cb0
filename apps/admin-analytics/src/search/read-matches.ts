import { DEFAULT_PAGE_SIZE, type Page, type PageQuery } from '@sanaga/contracts';
import { readPage, toPage } from '@sanaga/service-kit';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { findNarrowLead, indexUseFor } from './leads.js';
import type { Condition } from './sample.js';
import type { Places } from './search.js';
import { allOf, Term } from './term.js';
import { Word } from './word.js';

/** In rows. */
export const SHORT_WALK = 3_000;
const LONG_WALK = 60_000;

interface Row {
  id: string;
  createdAt: Date;
}

const itself = <Entity>(row: Entity): Entity => row;

/** Inside a function, a condition cannot lure the planner away from the order or index meant. */
const asFilter = (sql: string): string => `coalesce(${sql}, false)`;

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
  const stretch = query.clone().andWhere(asFilter(sql), parameters);
  if (end) {
    const bound = { endTime: end.createdAt, endId: end.id };
    stretch.andWhere(`(${createdAt}, ${id}) > (:endTime, :endId)`, bound);
  }
  const page = await readPage(stretch, paging, itself);
  return { page, isWhole: !end || page.nextCursor !== null };
}

function readByIndex<Entity extends Row>(
  manager: EntityManager,
  query: SelectQueryBuilder<Entity>,
  { sql, parameters }: Condition,
  paging: PageQuery,
): Promise<Page<Entity>> {
  return manager.transaction(async (tx) => {
    // The planner would walk on if each word, taken alone, is common.
    await tx.query('SET LOCAL enable_indexscan = off');
    if (tx.queryRunner) query.setQueryRunner(tx.queryRunner);
    return readPage(query.andWhere(sql, parameters), paging, itself);
  });
}

/**
 * Frequent matches fill a page within the newest rows, and an index finds rare ones. Either way is
 * very slow for the other kind, and the planner cannot tell them apart, so this tries each in turn.
 */
async function readWithTerms<Entity extends Row>(
  manager: EntityManager,
  query: SelectQueryBuilder<Entity>,
  places: Places,
  terms: Term[],
  paging: PageQuery,
): Promise<Page<Entity>> {
  if (terms.length === 0) return readPage(query, paging, itself);
  for (const term of terms) await term.listIfFew(manager);
  const short = await walk(query, allOf(terms, 'row-by-row'), paging, SHORT_WALK);
  if (short.isWhole) return short.page;

  const { alias } = query;
  const table = query.expressionMap.findAliasByName(alias).metadata.tableName;
  const lead = await findNarrowLead(manager, { table, alias }, terms, places);
  if (lead) {
    const { sql, parameters } = allOf(terms, 'row-by-row');
    return readByIndex(manager, query.andWhere(asFilter(sql), parameters), lead, paging);
  }

  await Promise.all(terms.map((term) => term.listEvenIfMany(manager)));
  const long = await walk(query, allOf(terms, 'row-by-row'), paging, LONG_WALK);
  if (long.isWhole) return long.page;
  return readByIndex(manager, query, allOf(terms, indexUseFor(terms)), paging);
}

function merge<Entity extends Row>(pages: Page<Entity>[], limit = DEFAULT_PAGE_SIZE): Page<Entity> {
  const rows = new Map(pages.flatMap(({ items }) => items).map((row) => [row.id, row]));
  const newestFirst = [...rows.values()].sort(
    (a, b) => b.createdAt.getTime() - a.createdAt.getTime() || (a.id < b.id ? 1 : -1),
  );
  const { items, nextCursor } = toPage(newestFirst, limit, itself);
  return {
    items,
    nextCursor: nextCursor ?? pages.find((page) => page.nextCursor)?.nextCursor ?? null,
  };
}

/** A page of the rows that match every word of `search`, in any order. A row's whole id finds it. */
export function readMatches<Entity extends Row>(
  manager: EntityManager,
  list: SelectQueryBuilder<Entity>,
  places: Places,
  { search, ...paging }: PageQuery & { search?: string },
): Promise<Page<Entity>> {
  // A keyword is sought as what it stands for, and apart from that as text.
  async function read(
    query: typeof list,
    [word, ...rest]: Word[],
    texts: Word[],
  ): Promise<Page<Entity>> {
    if (!word) {
      const terms = texts.map((text) => new Term(text, query.alias, places));
      return readWithTerms(manager, query, places, terms, paging);
    }
    const { condition, isOnlyMeaning } = places.keywords?.get(word.text) ?? {};
    const pages = [];
    if (condition) pages.push(await read(query.clone().andWhere(condition), rest, texts));
    if (!isOnlyMeaning) pages.push(await read(query, rest, [...texts, word]));
    return merge(pages, paging.limit);
  }
  return read(list, Word.allOf(search), []);
}
