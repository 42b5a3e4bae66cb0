import type { EntityManager } from 'typeorm';
import { isAmong, listIds, NO_IDS, type Ids, type Use } from './linked-ids.js';
import { combine, estimate, type Condition } from './sample.js';
import type { Link, Places } from './search.js';
import type { Word } from './word.js';

const FEW_IDS = 1_000;
/** With more, looking up row by row soon fills a page. */
const RARE_SHARE = 0.01;
const MANY_IDS = 50_000;

/** A regular expression that counted the digits would take nearly three times as long. */
const asId = (text: string): string =>
  `CASE WHEN ${text} LIKE '________-____-____-____-____________'
         AND ${text} ~ '^[0-9a-f]+-[0-9a-f]+-[0-9a-f]+-[0-9a-f]+-[0-9a-f]+$'
        THEN CAST(${text} AS uuid) END`;

/**
 * A word in the places of one list. The linked rows that have it, such as the people of that name,
 * are listed beforehand if they are few. Otherwise each row of the list looks its own up.
 */
export class Term {
  private readonly idsIn = new Map<Link['table'], Ids>();

  constructor(
    readonly word: Word,
    private readonly alias: string,
    private readonly places: Places,
  ) {}

  /** Whether indexes can find all the rows that it matches. */
  get isListed(): boolean {
    return this.unlistedTables.length === 0;
  }

  get unlistedTables(): Link['table'][] {
    const tables = new Set(this.places.links.map(({ table }) => table));
    return [...tables].filter((table) => !this.idsIn.has(table));
  }

  async listIfFew(manager: EntityManager): Promise<void> {
    const hasWord = { sql: this.word.isIn('search_text'), parameters: this.word.parameters };
    for (const table of this.unlistedTables) {
      const [guess] = await estimate(manager, table, 'linked', [hasWord]);
      if (guess && guess.share < RARE_SHARE && guess.rows < FEW_IDS) {
        await this.list(manager, table, FEW_IDS);
      }
    }
  }

  async listEvenIfMany(manager: EntityManager): Promise<void> {
    for (const table of this.unlistedTables) await this.list(manager, table, MANY_IDS);
  }

  condition(use: Use, { leavingOut }: { leavingOut?: Link } = {}): Condition {
    const { word, places } = this;
    const inText = (text: string) =>
      use === 'row-by-row' ? word.isIn(text) : word.isInIndexOf(text);
    const own = [places.text && inText(places.text), word.isIdOf(this.alias)].flatMap((sql) =>
      sql ? [{ sql, parameters: word.parameters }] : [],
    );
    const linked = places.links.flatMap((link, index) => {
      const ids = this.idsIn.get(link.table);
      if (ids === NO_IDS || link === leavingOut) return [];
      return ids ? isAmong(link, `${word.name}Link${index}`, ids, use) : this.lookUp(link);
    });
    return combine([...own, ...linked], 'OR');
  }

  private lookUp({ table, column, type }: Link): Condition {
    const id = type === 'text' ? asId(column) : column;
    const sql = this.word.isIn(`(SELECT search_text FROM ${table} WHERE id = ${id})`);
    return { sql, parameters: this.word.parameters };
  }

  private async list(manager: EntityManager, table: Link['table'], most: number): Promise<void> {
    const ids = await listIds(manager, table, [this.word], most);
    if (ids) this.idsIn.set(table, ids);
  }
}

/** Look-ups come last, so that few rows get that far. */
export const allOf = (terms: Term[], use: Use): Condition =>
  combine(
    terms
      .toSorted((a, b) => Number(b.isListed) - Number(a.isListed))
      .map((term) => term.condition(use)),
    'AND',
  );
