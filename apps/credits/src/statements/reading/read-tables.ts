import { isUtf8 } from 'node:buffer';
import { read, type CellObject, type WorkBook } from '@e965/xlsx';
import { MAX_STATEMENT_COLUMNS, MAX_STATEMENT_ROWS, type FieldIssue } from '@sanaga/domain';
import { fileTypeFromBuffer } from 'file-type';

/** Rows of cells, numbered as a spreadsheet shows them. */
export type Table = string[][];

type Sheet = ((CellObject | undefined)[] | undefined)[];

const TOO_MANY_ROWS: FieldIssue = { code: 'too_many_rows', limit: MAX_STATEMENT_ROWS };

/** Longer than any heading or value that is read. */
const MAX_CELL_LENGTH = 100;
/** Excel keeps 15 digits of a number. */
const FIRST_INEXACT_NUMBER = 1e15;

/** `raw` leaves a text file's values as they are written, since "03/02" is ours to interpret. */
const OPTIONS = { raw: true, dense: true, cellDates: true, cellText: false, cellHTML: false };

/** Spells a workbook's cell so that it reads as the same value in a CSV file would. */
function textOf(cell?: CellObject): string {
  const value = cell?.t === 'e' ? '#ERROR' : cell?.v;
  if (value instanceof Date) {
    const moment = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString();
    const isTimeAlone = value.getUTCFullYear() <= 1904;
    return moment.slice(isTimeAlone ? 11 : 0, 19);
  }
  if (typeof value !== 'number') return String(value ?? '').trim();
  if (value >= FIRST_INEXACT_NUMBER) return value.toExponential(2);
  // Not "5.125", which is how some write five thousand one hundred and twenty-five.
  return Number.isInteger(value) ? String(value) : value.toFixed(10);
}

const sheetsOf = ({ Sheets }: WorkBook): Sheet[] =>
  Object.values(Sheets).map((sheet) => sheet['!data'] ?? []);

const tableOf = (sheet: Sheet): Table =>
  Array.from(sheet, (row = []) => Array.from(row.slice(0, MAX_STATEMENT_COLUMNS), textOf));

/** Excel puts each line in one cell when the file's separator is not that of its language. */
function withLinesSplit(table: Table): Table {
  if (table.some((row) => row.slice(1).some(Boolean))) return table;
  const lines = table.map(([line]) => line).join('\n');
  return tableOf(sheetsOf(read(lines, { ...OPTIONS, type: 'string' }))[0] ?? []);
}

/** Such a cell has swallowed the rows that follow it, or the file ends inside it. */
const hasOpenQuote = (cell: string): boolean =>
  cell.startsWith('"') && cell.split('"').length % 2 === 0;

const tidy = (cell: string): string => cell.slice(0, MAX_CELL_LENGTH).normalize('NFKC');

/** Reads each sheet of a CSV, XLS, XLSX or ODS file, whatever the file is called. */
export async function readTables(bytes: Uint8Array): Promise<Table[] | FieldIssue> {
  const { mime = '' } = (await fileTypeFromBuffer(bytes).catch(() => null)) ?? {};
  if (/^image|pdf$/.test(mime)) return { code: 'file_format' };
  try {
    const workbook = isUtf8(bytes)
      ? read(new TextDecoder().decode(bytes), { ...OPTIONS, type: 'string' })
      : read(Buffer.from(bytes), { ...OPTIONS, type: 'buffer' });
    const sheets = sheetsOf(workbook);
    const isTooLong = (sheet: Sheet) => sheet.slice(MAX_STATEMENT_ROWS).some(Boolean);
    if (sheets.some(isTooLong)) return TOO_MANY_ROWS;

    const tables = sheets.map((sheet) => withLinesSplit(tableOf(sheet)));
    if (tables.flat().some((row) => row.some(hasOpenQuote))) return { code: 'file_damaged' };
    return tables.map((table) => table.map((row) => row.map(tidy)));
  } catch {
    return { code: 'file_damaged' };
  }
}
