import type { StatementColumns, StatementLayout, StatementProblem } from '@sanaga/contracts';
import {
  businessDateOf,
  DATE_ORDERS,
  REQUIRED_STATEMENT_COLUMNS,
  type DateOrder,
  type FieldIssue,
} from '@sanaga/domain';
import { findHeadingRow, guessColumns } from './headings.js';
import { Unreadable } from './problem.js';
import { Row, type Receipt } from './read-rows.js';
import { readTable, type Table } from './read-table.js';

export interface Contents {
  /** The successful incoming payments. */
  receipts: Receipt[];
  /** References on several rows of any kind: a second row may take the first one's money back. */
  repeated: Set<string>;
  totalCents: number;
  outgoingCount: number;
  unsuccessfulCount: number;
  /** The days of the first and the last row of any kind. */
  from: string;
  to: string;
}

export interface Reading {
  headings: string[];
  columns: StatementColumns;
  /** Null where the dates need none, or do not tell. */
  dateOrder: DateOrder | null;
  outcome: { contents: Contents } | { problem: StatementProblem };
}

const provenOrder = (rows: Row[]): DateOrder | undefined =>
  DATE_ORDERS.find((order) => rows.some((row) => row.dateOrder === order));

function repeatedIn(rows: Row[]): Set<string> {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const { reference } of rows) {
    if (reference) (seen.has(reference) ? repeated : seen).add(reference);
  }
  return repeated;
}

function contentsOf(rows: Row[], order: DateOrder | null, headingCount: number): Contents {
  const twoWay = order ? undefined : rows.find((row) => row.dateOrder === 'either');
  if (twoWay) throw twoWay.fault('dates_ambiguous', 'date');
  if (rows.length === 0) throw new Unreadable('no_transactions');

  const transactions = rows.map((row) => row.read(order ?? 'day_first', headingCount));
  const count = (kind: string) => transactions.filter((each) => each.kind === kind).length;
  const dayOfRow = (pick: (a: number, b: number) => number) =>
    businessDateOf(new Date(transactions.map(({ at }) => +at).reduce((a, b) => pick(a, b))));
  const receipts = transactions.flatMap((each) => (each.kind === 'incoming' ? [each.receipt] : []));
  return {
    receipts,
    repeated: repeatedIn(rows),
    totalCents: receipts.reduce((sum, { amountCents }) => sum + amountCents, 0),
    outgoingCount: count('outgoing'),
    unsuccessfulCount: count('unsuccessful'),
    from: dayOfRow(Math.min),
    to: dayOfRow(Math.max),
  };
}

function interpret(table: Table, layout: StatementLayout): Reading {
  const headingRow = findHeadingRow(table);
  const headings = table[headingRow] ?? [];
  const { columns, ambiguous } = layout.columns
    ? { columns: layout.columns, ambiguous: undefined }
    : guessColumns(headings);
  const rows = table
    .map((cells, index) => new Row(index + 1, cells, columns))
    .slice(headingRow + 1)
    .filter((row) => row.isTransaction);
  const shown = { headings, columns, dateOrder: layout.dateOrder ?? provenOrder(rows) ?? null };

  try {
    if (headingRow < 0) throw new Unreadable('no_headings');
    if (ambiguous) throw new Unreadable('column_ambiguous', { column: ambiguous });
    const column = REQUIRED_STATEMENT_COLUMNS.find(
      (each) => (columns[each] ?? Infinity) >= headings.length,
    );
    if (column) throw new Unreadable('column_missing', { column });
    return { ...shown, outcome: { contents: contentsOf(rows, shown.dateOrder, headings.length) } };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { ...shown, outcome: { problem: error.problem } };
  }
}

/**
 * Reads a provider's statement. What `layout` leaves out is taken from the headings and the dates.
 * A file that is no table, or too long, gives the issue instead.
 */
export async function readStatement(
  bytes: Uint8Array,
  layout: StatementLayout = {},
): Promise<Reading | FieldIssue> {
  const table = await readTable(bytes);
  return Array.isArray(table) ? interpret(table, layout) : table;
}
