import { foldText } from '@sanaga/domain';
import { containing } from '@sanaga/service-kit';
import { isUUID } from 'class-validator';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';

/** What a row can be found by. Each `search_text` column has a trigram index. */
export const searchTextOf = (...texts: (string | null | undefined)[]): string =>
  foldText(texts.filter(Boolean).join(' '));

/** The ids of the people whose name, email or agent code matches, as an SQL array. */
export const peopleMatching = (pattern: string): string =>
  `ARRAY(SELECT id FROM users WHERE search_text LIKE ${pattern}
         UNION SELECT id FROM agents WHERE search_text LIKE ${pattern})`;

/**
 * Keeps the rows that match every word of `search`, in any order. `conditionsFor` gets the name of
 * a parameter that holds a word's LIKE pattern, and lists the ways in which a row can match it.
 * A row's whole id always finds it.
 */
export function whereEveryWord<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  search: string | undefined,
  conditionsFor: (pattern: string, word: string) => string[],
): void {
  const words = new Set(foldText(search ?? '').split(' '));
  [...words].filter(Boolean).forEach((word, index) => {
    const conditions = conditionsFor(`:word${index}`, word);
    if (isUUID(word, 'loose')) conditions.push(`${query.alias}.id = :id${index}`);
    const parameters = { [`word${index}`]: containing(word), [`id${index}`]: word };
    query.andWhere(`(${conditions.join(' OR ')})`, parameters);
  });
}
