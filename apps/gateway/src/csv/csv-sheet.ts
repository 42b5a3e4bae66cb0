import type { CsvWording, Page } from '@sanaga/contracts';
import { BUSINESS_TIME_ZONE, MAX_EXPORT_ROWS, type ContentLanguage } from '@sanaga/domain';
import { stringify } from 'csv-stringify/sync';

export type CsvValue = string | number | boolean | Date | null | undefined;

/** A value that programs read as the API's code, and people in words. */
export class Coded {
  constructor(
    readonly code: string,
    readonly words: string,
  ) {}
}

export interface CsvFormat {
  language: ContentLanguage;
  wording: CsvWording;
}

export type CsvColumn<Item> = [
  english: string,
  french: string,
  valueOf: (item: Item, language: ContentLanguage) => CsvValue | Coded,
  /** Follows the heading in a file for people. */
  note?: string,
];

export interface CsvSheet<Item> {
  /** Names the file, and the list in the audit log. */
  name: string;
  columns: CsvColumn<Item>[];
  /** Ends a file for people with the sum of each column but the first. */
  hasTotal?: boolean;
}

/** Excel takes its separators from the computer's language, never from the file. */
const DIALECTS = {
  en: {
    delimiter: ',',
    decimalMark: '.',
    yes: 'yes',
    no: 'no',
    cutShort: `Only the first ${MAX_EXPORT_ROWS} rows are here. Narrow the list to get the others.`,
  },
  fr: {
    delimiter: ';',
    decimalMark: ',',
    yes: 'oui',
    no: 'non',
    cutShort: `Seules les ${MAX_EXPORT_ROWS} premières lignes figurent ici. Filtrez la liste pour obtenir les autres.`,
  },
} satisfies Record<ContentLanguage, unknown>;

/** Without it Excel reads the file as Latin-1, and "Hélène" comes out as "HÃ©lÃ¨ne". */
const BYTE_ORDER_MARK = '\ufeff';

/** Sweden writes `2026-03-31 23:30:00`, which every spreadsheet reads as a date. */
const DATE_AND_TIME = new Intl.DateTimeFormat('sv-SE', {
  timeZone: BUSINESS_TIME_ZONE,
  dateStyle: 'short',
  timeStyle: 'medium',
});

/** Opened with the other language's separator, a cell can start in the middle of a text. */
const FORMULA_AFTER_SEPARATOR = /([,;\t\r\n][ "]*)(?=[=+\-@])/g;
/** A reference that Excel would round, or strip of its leading zero. */
const FRAGILE_NUMBER = /^(?=0\d+$|\d{12,}$)/;

const keepAsText = (text: string): string =>
  text.replace(FORMULA_AFTER_SEPARATOR, "$1'").replace(FRAGILE_NUMBER, "'");

function toLines(rows: CsvValue[][], language: ContentLanguage): string {
  const { delimiter, decimalMark, yes, no } = DIALECTS[language];
  return stringify(rows, {
    delimiter,
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
    cast: {
      string: keepAsText,
      number: (number) => String(number).replace('.', decimalMark),
      boolean: (flag) => (flag ? yes : no),
      date: (instant) => DATE_AND_TIME.format(instant),
    },
  });
}

function totalOf(rows: CsvValue[][], width: number): CsvValue[] {
  const sumOf = (column: number) => rows.reduce((sum, row) => sum + Number(row[column] ?? 0), 0);
  return Array.from({ length: width }, (_, column) => (column === 0 ? 'Total' : sumOf(column)));
}

/** The file, a page at a time. The next page is read only when this one has been taken. */
export async function* writeCsv<Item>(
  { columns, hasTotal }: CsvSheet<Item>,
  { language, wording }: CsvFormat,
  firstPage: Page<Item>,
  pageAfter: (cursor: string) => Promise<Page<Item>>,
): AsyncGenerator<string> {
  const isForPeople = wording === 'words';
  const headings = columns.map(([en, fr, , note]) => {
    const heading = { en, fr }[language];
    return isForPeople && note ? `${heading} (${note})` : heading;
  });
  const rowOf = (item: Item) =>
    columns.map(([, , valueOf]) => {
      const value = valueOf(item, language);
      if (!(value instanceof Coded)) return value;
      return isForPeople ? value.words : value.code;
    });
  yield BYTE_ORDER_MARK + toLines([headings], language);

  let page = firstPage;
  let total: CsvValue[] = [];
  let room = MAX_EXPORT_ROWS;
  for (;;) {
    const rows = page.items.slice(0, room).map(rowOf);
    yield toLines(rows, language);
    if (hasTotal) total = totalOf([total, ...rows], columns.length);
    room -= page.items.length;
    if (!page.nextCursor || room <= 0) break;
    page = await pageAfter(page.nextCursor);
  }
  if (hasTotal && isForPeople) yield toLines([total], language);
  if (page.nextCursor || room < 0) yield toLines([[DIALECTS[language].cutShort]], language);
}
