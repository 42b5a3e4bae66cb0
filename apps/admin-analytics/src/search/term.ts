import type { EntityManager } from 'typeorm';
import { combine, nullAsFalse, type Condition } from './condition.js';
import { isAmong, listIds, type Extent, type Ids, type Use } from './linked-ids.js';
import { asId, type Link, type Places, type Rows, type Source } from './search.js';
import type { Word } from './word.js';

/**
 * A word in the places of one list. The linked rows that have it, such as the people of that name,
 * are listed beforehand if they are few. Otherwise each row of the list looks its own up.
 */
export class Term {
  /** Whether a large share of the list has it, once a sample has told. */
  isCommon = false;
  private readonly idsIn = new Map<Source, Ids>();
  private readonly ownText?: Source;

  constructor(
    readonly word: Word,
    private readonly rows: Rows,
    private readonly places: Places,
  ) {
    if (places.text) this.ownText = { table: rows.table, text: places.text };
  }

  static listLinkedRows(manager: EntityManager, terms: Term[], extent: Extent): Promise<void> {
    return Term.list(manager, terms, extent, (term) => term.unlistedSources);
  }

  static listOwnRows(manager: EntityManager, terms: Term[]): Promise<void> {
    return Term.list(manager, terms, 'if-few', ({ ownText }) => (ownText ? [ownText] : []));
  }

  private static async list(
    manager: EntityManager,
    terms: Term[],
    extent: Extent,
    sourcesOf: (term: Term) => Source[],
  ): Promise<void> {
    const listings = terms.flatMap((term) =>
      sourcesOf(term).map((source) => ({ term, source, words: [term.word] })),
    );
    const lists = await listIds(manager, listings, extent);
    listings.forEach(({ term, source }, index) => {
      if (lists[index]) term.idsIn.set(source, lists[index]);
    });
  }

  /** Whether indexes can find all the rows that it matches. */
  get isListed(): boolean {
    return this.unlistedSources.length === 0;
  }

  get unlistedSources(): Source[] {
    const sources = new Set(this.places.links.map(({ source }) => source));
    return [...sources].filter((source) => !this.idsIn.has(source));
  }

  condition(use: Use, { leavingOut }: { leavingOut?: Link } = {}): Condition {
    const { word, places } = this;
    const listed = places.links.flatMap((link, index) => {
      const ids = link !== leavingOut && this.idsIn.get(link.source);
      return ids ? isAmong(link, `${word.name}Link${index}`, ids, use) : [];
    });
    const lookedUp = places.links
      .filter((link) => link !== leavingOut && !this.idsIn.has(link.source))
      .map((link) => this.lookUp(link));
    const isItsId = word.isIdOf(this.rows.alias);
    const own = [...this.inOwnText(use), ...(isItsId ? [this.withWord(isItsId)] : [])];
    const condition = combine([...own, ...listed, ...lookedUp], 'OR');
    return use === 'row-by-row' ? nullAsFalse(condition) : condition;
  }

  private inOwnText(use: Use): Condition[] {
    const { word, ownText: source, isCommon } = this;
    if (!source) return [];
    const ids = this.idsIn.get(source);
    if (ids)
      return [isAmong({ source, column: `${this.rows.alias}.id` }, `${word.name}Own`, ids, use)];
    const sql =
      use === 'row-by-row' ? word.isIn(source.text) : word.isInIndexOf(source, { isCommon });
    return [this.withWord(sql)];
  }

  private lookUp({ source: { table, text }, column, type }: Link): Condition {
    const id = type === 'text' ? asId(column) : column;
    return this.withWord(this.word.isIn(`(SELECT ${text} FROM ${table} WHERE id = ${id})`));
  }

  private withWord(sql: string): Condition {
    return { sql, parameters: this.word.parameters };
  }
}
