import { foldText } from '@sanaga/domain';

/** What a row can be found by. Each `search_text` has an index of trigrams and one of pairs. */
export const searchTextOf = (...texts: (string | null | undefined)[]): string =>
  foldText(texts.filter(Boolean).join(' '));

/** The table of a list, and its name in the list's query. */
export interface Rows {
  table: string;
  alias: string;
}

/** Rows with an `id`, and the text that finds them. */
export interface Source {
  table: string;
  text: string;
  /** Narrows the table to those that a link can lead to. */
  where?: string;
}

export const PEOPLE: Source = { table: 'users', text: 'search_text' };
const AGENTS_BY_NAME: Source = { ...PEOPLE, where: 'is_agent' };
export const AGENT_CODES: Source = { table: 'agents', text: 'search_text' };
export const REQUESTS: Source = { table: 'requests', text: 'search_text' };

/** A row is also found by the text of the rows of `source` whose ids it holds. */
export interface Link {
  source: Source;
  column: string;
  /** A column of text need not hold an id. */
  type?: 'uuid' | 'text';
}

/** SQL for the id in a text, or null. A regular expression that counted the digits would be slower. */
export const asId = (text: string): string =>
  `CASE WHEN ${text} LIKE '________-____-____-____-____________'
         AND ${text} ~ '^[0-9a-f]+-[0-9a-f]+-[0-9a-f]+-[0-9a-f]+-[0-9a-f]+$'
        THEN CAST(${text} AS uuid) END`;

/** Where a list looks for a word. Columns go by their names in SQL, and each has an index. */
export interface Places {
  text?: string;
  links: Link[];
  /** Conditions that a whole word stands for. */
  keywords?: Map<string, { condition: string; isOnlyMeaning?: boolean }>;
}

/** Finds a row by the name, email or agent code of the person in `column`. */
export const personIn = (column: string, among = PEOPLE, type?: Link['type']): Link[] => [
  { source: among, column, type },
  { source: AGENT_CODES, column, type },
];

/** The same where that person is always an agent, among whom even a common name is rare. */
export const agentIn = (column: string): Link[] => personIn(column, AGENTS_BY_NAME);
