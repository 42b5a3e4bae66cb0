import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_STATEMENT_COLUMNS, MAX_STATEMENT_ROWS, type FieldIssue } from '@sanaga/domain';
import { CsvError, parse } from 'csv-parse/sync';
import readSheets from 'read-excel-file/universal';
import { isWorkbookTooLong } from './workbook-length.js';

/** Rows of cells, numbered as a spreadsheet shows them. */
export type Table = string[][];

export const TOO_MANY_ROWS: FieldIssue = { code: 'too_many_rows', limit: MAX_STATEMENT_ROWS };

/** Titles may come first, so this many rows are searched for the headings. */
export const TOP_ROWS = 50;

const SEPARATORS = [',', ';', '\t', '|'];
/** Longer than any heading or value that is read. */
const MAX_CELL_LENGTH = 100;
/** Excel keeps 15 digits of a number. */
const FIRST_INEXACT_NUMBER = 1e15;

const LENIENT = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
};

function readCsv(bytes: Uint8Array): Table | FieldIssue {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  const top = text.slice(0, TOP_ROWS * 200).replace(/"[^"]*"/g, '');
  if (top.startsWith('%PDF') || top.includes('\0\0\0')) return { code: 'file_format' };
  if (text.split(/\r\n?|\n/, MAX_STATEMENT_ROWS + 1)[MAX_STATEMENT_ROWS]) {
    return TOO_MANY_ROWS;
  }
  const uses = (separator: string) => top.split(separator).length;
  const [delimiter] = SEPARATORS.toSorted((a, b) => uses(b) - uses(a));
  try {
    return parse(text, { ...LENIENT, delimiter, ltrim: true, to: MAX_STATEMENT_ROWS + 1 });
  } catch (error) {
    if (error instanceof CsvError) return { code: 'file_damaged' };
    throw error;
  }
}

/** Spells a workbook's cell so that it reads as the same value in a CSV file would. */
function textOf(cell: unknown): string {
  if (cell instanceof Date) {
    const moment = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString();
    const isTimeAlone = cell.getUTCFullYear() <= 1904;
    return moment.slice(isTimeAlone ? 11 : 0, 19);
  }
  if (typeof cell !== 'number') return typeof cell === 'string' ? cell : '';
  if (cell >= FIRST_INEXACT_NUMBER) return cell.toExponential(2);
  // Not "5.125", which is how some write five thousand one hundred and twenty-five.
  return Number.isInteger(cell) ? String(cell) : cell.toFixed(10);
}

async function readWorkbook(bytes: Uint8Array): Promise<Table | FieldIssue> {
  try {
    if (isWorkbookTooLong(bytes)) return TOO_MANY_ROWS;
    const sheets = (await readSheets(bytes)).map(({ data }) => data);
    const [longest = []] = sheets.toSorted((a, b) => b.length - a.length);
    return longest.map((row) => row.map(textOf));
  } catch {
    return { code: 'file_damaged' };
  }
}

/** Reads a CSV file, or the longest sheet of an XLSX workbook, whatever the file is called. */
export async function readTable(bytes: Uint8Array): Promise<Table | FieldIssue> {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 0x03;
  const table = isZip ? await readWorkbook(bytes) : readCsv(bytes);
  if (!Array.isArray(table)) return table;
  if (table.length > MAX_STATEMENT_ROWS) return TOO_MANY_ROWS;
  return table.map((row) =>
    row
      .slice(0, MAX_STATEMENT_COLUMNS)
      .map((cell) => cell.trim().slice(0, MAX_CELL_LENGTH).normalize('NFKC')),
  );
}
