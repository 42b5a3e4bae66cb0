import { foldText, referenceOf } from '@sanaga/domain';
import type { RowsByTable } from '../stage/new-rows.js';
import type { Row, Table } from '../tables.js';

const UUID = /[\da-fA-F]{8}-[\da-fA-F]{4}-[\da-fA-F]{4}-[\da-fA-F]{4}-[\da-fA-F]{12}/g;
const DATE_OR_INSTANT = /\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-]\d\d:\d\d))?/;
const STAGE_CODE = /DEMO\d{8}/g;
/** A unique index may include a status or a kind, which every copy keeps. */
const KEYWORD = /^[a-z_]+$/;

const escaped = (text: string): string => text.replace(/[^\w\s-]/g, '\\$&');
const jsonOf = (rows: RowsByTable): string => JSON.stringify([...rows.values()]);

export const idsIn = (rows: RowsByTable): Set<string> => new Set(jsonOf(rows).match(UUID));

/** As a search text holds an order's reference: with its hyphen, and without. */
export function referencesOf(orderId: string): string[] {
  const reference = referenceOf(orderId);
  return [reference, reference.replace('-', '')];
}

/** A story's rows at one moment, as JSON in which ids, times, names and codes can be replaced. */
export class Snapshot {
  private prepared?: { codes: string[]; pieces: Map<Table, string[]> };

  constructor(private readonly rows: RowsByTable) {}

  get requestCount(): number {
    return this.rowsOf('requests.document_requests').length;
  }

  get orderIds(): string[] {
    return this.rowsOf('requests.orders').map(({ id }) => String(id));
  }

  /**
   * `words` are the stand-ins' names and the like, and are the same at every call. The codes are
   * the texts that no two copies may share. Every second piece is a word, a code, an id or a time.
   */
  prepare(words: string[]) {
    return (this.prepared ??= this.cutUp(words));
  }

  private rowsOf(table: string): Row[] {
    return [...this.rows].find(([{ name }]) => name === table)?.[1] ?? [];
  }

  private cutUp(words: string[]) {
    const codes = this.findCodes().filter((code) => !words.includes(code));
    // A search text holds them folded. The longest goes first, since it may contain another.
    const literals = [...words, ...codes, ...this.orderIds.flatMap(referencesOf)]
      .flatMap((text) => [text, foldText(text)])
      .sort((a, b) => b.length - a.length);
    const patterns = [UUID.source, DATE_OR_INSTANT.source, ...literals.map(escaped)];
    const replaceable = new RegExp(`(${patterns.join('|')})`);
    const pieces = new Map<Table, string[]>();
    for (const [table, rows] of this.rows) {
      pieces.set(table, JSON.stringify(rows).slice(1, -1).split(replaceable));
    }
    return { codes, pieces };
  }

  private findCodes(): string[] {
    const uniqueTexts = [...this.rows]
      .flatMap(([table, rows]) => rows.flatMap((row) => table.uniqueTexts.map((name) => row[name])))
      .filter((value) => typeof value === 'string')
      .filter((text) => !KEYWORD.test(text) && text.search(UUID) < 0);
    return [...new Set([...uniqueTexts, ...(jsonOf(this.rows).match(STAGE_CODE) ?? [])])];
  }
}
