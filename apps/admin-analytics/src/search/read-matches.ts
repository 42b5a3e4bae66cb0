import type { Page, PageQuery } from '@sanaga/contracts';
import { containing, readPage } from '@sanaga/service-kit';
import { isUUID } from 'class-validator';
import type { SelectQueryBuilder } from 'typeorm';
import { wordsOf } from './search-text.js';

/**
 * Reads a page of the rows that match every word of `search`. A word matches if it is in the row's
 * search text, if it is the row's id, or if `keywords` gives it an SQL condition that the row meets.
 */
export function readMatches<Row extends { id: string; createdAt: Date }>(
  query: SelectQueryBuilder<Row>,
  { search, ...paging }: PageQuery & { search?: string },
  keywords = new Map<string, string>(),
): Promise<Page<Row>> {
  for (const [index, word] of wordsOf(search).entries()) {
    const alternatives = [
      `${query.alias}.search_text LIKE :pattern${index}`,
      isUUID(word, 'loose') && `${query.alias}.id = :id${index}`,
      keywords.get(word),
    ];
    query.andWhere(`(${alternatives.filter(Boolean).join(' OR ')})`, {
      [`pattern${index}`]: containing(word),
      [`id${index}`]: word,
    });
  }
  return readPage(query, paging, (row) => row);
}
