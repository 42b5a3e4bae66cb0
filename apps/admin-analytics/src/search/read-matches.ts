import { DEFAULT_PAGE_SIZE, type Page, type PageQuery } from '@sanaga/contracts';
import { readPage, toPage } from '@sanaga/service-kit';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { findMatches } from './find-matches.js';
import { Pager, type Position } from './pager.js';
import type { Places } from './search.js';
import { Word } from './word.js';

const itself = <Row>(row: Row): Row => row;

function merge(pages: Page<Position>[], limit = DEFAULT_PAGE_SIZE): Page<Position> {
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
export async function readMatches<Entity extends Position>(
  manager: EntityManager,
  list: SelectQueryBuilder<Entity>,
  places: Places,
  { search, ...paging }: PageQuery & { search?: string },
): Promise<Page<Entity>> {
  const words = Word.allOf(search);
  if (words.length === 0) return readPage(list, paging, itself);

  // A keyword is sought as what it stands for, and apart from that as text.
  async function find(
    query: typeof list,
    [word, ...rest]: Word[],
    texts: Word[],
  ): Promise<Page<Position>> {
    if (!word) return findMatches(manager, new Pager(manager, query, paging), places, texts);
    const { condition, isOnlyMeaning } = places.keywords?.get(word.text) ?? {};
    const pages = [];
    if (condition) pages.push(await find(query.clone().andWhere(condition), rest, texts));
    if (!isOnlyMeaning) pages.push(await find(query, rest, [...texts, word]));
    return merge(pages, paging.limit);
  }

  // Rows are read whole only once found, so that an index alone can answer a walk.
  const { items, nextCursor } = await find(list, words, []);
  if (items.length === 0) return { items: [], nextCursor };
  const found = list.andWhereInIds(items.map(({ id }) => id));
  return { ...(await readPage(found, { limit: items.length }, itself)), nextCursor };
}
