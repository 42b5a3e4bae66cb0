import { foldText } from '@sanaga/domain';

/** What a row can be found by. Each `search_text` has an index of trigrams and one of pairs. */
export const searchTextOf = (...texts: (string | null | undefined)[]): string =>
  foldText(texts.filter(Boolean).join(' '));

/** A row is also found by the `search_text` of the rows of `table` whose ids it holds. */
export interface Link {
  table: 'users' | 'agents' | 'requests';
  column: string;
  /** A column of text need not hold an id. */
  type?: 'uuid' | 'text';
}

/** Where a list looks for a word. Columns go by their names in SQL, and each has an index. */
export interface Places {
  text?: string;
  links: Link[];
  /** Conditions that a whole word stands for. */
  keywords?: Map<string, { condition: string; isOnlyMeaning?: boolean }>;
}

/** Finds a row by the name, email or agent code of the person in `column`. */
export const personIn = (column: string, type?: Link['type']): Link[] => [
  { table: 'users', column, type },
  { table: 'agents', column, type },
];
