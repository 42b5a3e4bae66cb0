import type { EntityManager } from 'typeorm';
import { shareThatMatches, type Condition } from './sample.js';
import type { Link, Places } from './search.js';
import type { Word } from './word.js';

const COMMON_SHARE = 0.05;
const FEW_IDS = 3_000;
const MANY_IDS = 50_000;
const NO_IDS = '{}';

const asId = (text: string): string =>
  `CASE WHEN ${text} ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' THEN CAST(${text} AS uuid) END`;

/**
 * A word in the places of one list. The linked rows that have it, such as the people of that name,
 * are listed beforehand if they are few. Otherwise each row of the list looks its own up.
 */
export class Term {
  /** As array literals, which go back to PostgreSQL unparsed. */
  private readonly idsIn = new Map<Link['table'], string>();

  constructor(
    private readonly word: Word,
    private readonly alias: string,
    private readonly places: Places,
  ) {}

  /** Whether indexes can find all the rows that it matches. */
  get isListed(): boolean {
    return this.unlistedTables.length === 0;
  }

  async listIfFew(manager: EntityManager): Promise<void> {
    const hasWord = { sql: this.word.isIn('search_text'), parameters: this.word.parameters };
    for (const table of this.unlistedTables) {
      const share = await shareThatMatches(manager, table, 'linked', hasWord);
      if (share < COMMON_SHARE) await this.list(manager, table, FEW_IDS);
    }
  }

  async listEvenIfMany(manager: EntityManager): Promise<void> {
    for (const table of this.unlistedTables) await this.list(manager, table, MANY_IDS);
  }

  condition(way: 'row-by-row' | 'by-index'): Condition {
    const { word, places } = this;
    const { text, keywords } = places;
    const parameters = word.parameters;
    const byIndex = way === 'by-index' && this.isListed;
    const linked = places.links.map(({ table, column, type }, index) => {
      const ids = this.idsIn.get(table);
      if (ids === NO_IDS) return undefined;
      if (ids === undefined) {
        const id = type === 'text' ? asId(column) : column;
        return word.isIn(`(SELECT search_text FROM ${table} WHERE id = ${id})`);
      }
      parameters[`${word.name}Link${index}`] = ids;
      return `${column} = ANY(:${word.name}Link${index})`;
    });
    const ways = [
      text && (byIndex ? word.isInIndexOf(text) : word.isIn(text)),
      word.isIdOf(this.alias),
      keywords?.get(word.text),
      ...linked,
    ];
    return { sql: `(${ways.filter(Boolean).join(' OR ') || 'false'})`, parameters };
  }

  private get unlistedTables(): Link['table'][] {
    const tables = new Set(this.places.links.map(({ table }) => table));
    return [...tables].filter((table) => !this.idsIn.has(table));
  }

  private async list(manager: EntityManager, table: Link['table'], most: number): Promise<void> {
    const hasWord = this.word.isInIndexOf('search_text');
    const listed = await manager
      .createQueryBuilder()
      .select(`CAST(coalesce(array_agg(id), '${NO_IDS}') AS text)`, 'ids')
      .from(`(SELECT id FROM ${table} WHERE ${hasWord} LIMIT ${most + 1})`, 'linked')
      .having(`count(*) <= ${most}`)
      .setParameters(this.word.parameters)
      .getRawOne<{ ids: string }>();
    if (listed) this.idsIn.set(table, listed.ids);
  }
}
