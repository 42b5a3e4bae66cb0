import { wholeList, type Page } from '@sanaga/contracts';
import { MAX_EXPORT_ROWS, type ContentLanguage } from '@sanaga/domain';
import { writeCsv, type CsvSheet, type CsvValue } from './csv-sheet.js';

const sheet: CsvSheet<CsvValue[]> = {
  name: 'samples',
  columns: [
    ['First', 'Première', ([first]) => first],
    ['Second', 'Deuxième', ([, second]) => second],
  ],
};

async function fileOf(language: ContentLanguage, pageAt: (index: number) => Page<CsvValue[]>) {
  const pageAfter = (cursor: string) => Promise.resolve(pageAt(Number(cursor)));
  let file = '';
  const format = { language, wording: 'codes' } as const;
  for await (const part of writeCsv(sheet, format, pageAt(0), pageAfter)) file += part;
  return file;
}

const linesOf = async (...parameters: Parameters<typeof fileOf>) =>
  (await fileOf(...parameters)).split('\r\n').slice(1, -1);

test.each([
  ['en', '\ufeff"First","Second"\r\n"Hélène",-4.5\r\n2026-04-01 00:30:00,yes\r\n'],
  ['fr', '\ufeff"Première";"Deuxième"\r\n"Hélène";-4,5\r\n2026-04-01 00:30:00;oui\r\n'],
] as const)('a file in %s is written as Excel expects, in Douala time', async (language, file) => {
  const rows = [
    ['Hélène', -4.5],
    [new Date('2026-03-31T23:30:00Z'), true],
  ];
  expect(await fileOf(language, () => wholeList(rows))).toBe(file);
});

test.each([
  ['=1+1', `"'=1+1",`],
  ['-2', `"'-2",`],
  ['@SUM(A1)', `"'@SUM(A1)",`],
  ['a;=1+1', `"a;'=1+1",`],
  ['a\n"+1', `"a\n""'+1",`],
  ['0042', `"'0042",`],
  ['12345678901234567', `"'12345678901234567",`],
  ['Jean-Paul, dit "JP"', '"Jean-Paul, dit ""JP""",'],
])('the text %j stays text', async (text, line) => {
  expect(await linesOf('en', () => wholeList([[text]]))).toEqual([line]);
});

test.each([
  [MAX_EXPORT_ROWS, `${MAX_EXPORT_ROWS / 100 - 1},`],
  [Infinity, expect.stringContaining(`Only the first ${MAX_EXPORT_ROWS} rows`) as string],
])('a list of %d rows ends with a notice only if it was cut short', async (rows, lastLine) => {
  const lines = await linesOf('en', (index) => ({
    items: Array.from({ length: 100 }, () => [index]),
    nextCursor: (index + 1) * 100 < rows ? String(index + 1) : null,
  }));
  expect(lines.filter((line) => /^\d/.test(line))).toHaveLength(MAX_EXPORT_ROWS);
  expect(lines.at(-1)).toEqual(lastLine);
});
