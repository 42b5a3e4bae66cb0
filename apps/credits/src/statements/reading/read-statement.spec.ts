import { readFileSync } from 'node:fs';
import { MAX_STATEMENT_ROWS } from '@sanaga/domain';
import { zipSync } from 'fflate';
import writeExcelFile from 'write-excel-file/node';
import { readStatement } from './read-statement.js';

const sample = (name: string) => readFileSync(`libs/testing/samples/${name}`);

const EXPECTED = JSON.parse(sample('statement-expected.json').toString());
const TEXTS = {
  mtn: sample('statement-mtn.csv').toString(),
  orange: sample('statement-orange.csv').toString('latin1'),
};

const expectedOf = (provider: string) =>
  EXPECTED[`statement-${provider}.csv`].map((row) => ({ ...row, at: new Date(row.at) }));

async function outcomeOf(file: string | Uint8Array, layout = {}) {
  const reading = await readStatement(Buffer.from(file), layout);
  if ('code' in reading) return reading;
  if ('problem' in reading.outcome) return reading.outcome.problem;
  return reading.outcome.contents.receipts.map(({ row, ...receipt }) => receipt);
}

const HEADINGS = 'Référence;Date;Correspondant;Montant (XAF);Statut;Opération';

/** A statement of one payment, with some of its cells replaced. */
function oneRow(cells: Record<string, string>): string {
  const row = {
    reference: '48213377001',
    date: '2026-02-03 00:20:05',
    sender: '677000111',
    amount: '5000',
    status: 'Succès',
    direction: 'Paiement',
    ...cells,
  };
  return `${HEADINGS}\n${Object.values(row).join(';')}`;
}

const THE_PAYMENT = {
  reference: '48213377001',
  at: new Date('2026-02-03T00:20:05+01:00'),
  sender: '+237677000111',
  amountCents: 500_000,
};

describe.each(['mtn', 'orange'] as const)('the %s statement', (provider) => {
  const text = TEXTS[provider];

  test.each([
    ['as it came', () => sample(`statement-${provider}.csv`)],
    ['in UTF-8, with accents apart', () => text.normalize('NFD')],
    ['in UTF-16', () => Buffer.from(`\ufeff${text.replace('\ufeff', '')}`, 'utf16le')],
    ['with tabs', () => text.replace(provider === 'mtn' ? /,(?!\d{3}"| Paul)/g : /;/g, '\t')],
    ['with old Mac line ends and empty rows', () => text.replace(/\r?\n/g, '\r\r')],
    ['under titles', () => `sep=,\nExported on 2026-03-01, by a clerk\n\n${text.slice(1)}`],
    ['in capitals', () => text.toUpperCase()],
  ])('gives its successful incoming payments %s', async (_form, file) => {
    expect(await outcomeOf(file())).toEqual(expectedOf(provider));
  });
});

test('a workbook gives the same payments, from its numbers, dates and times', async () => {
  const rows = expectedOf('mtn').map(({ reference, at, sender, amountCents }) => {
    const wallClock = new Date(at.getTime() + 3_600_000).toISOString();
    return [
      Number(reference),
      { value: new Date(wallClock.slice(0, 10)), format: 'dd/mm/yyyy' },
      { value: new Date(`1899-12-30${wallClock.slice(10)}`), format: 'hh:mm:ss' },
      Number(sender),
      amountCents / 100,
    ];
  });
  const sheet = [['Relevé'], ['Référence', 'Date', 'Heure', 'Correspondant', 'Crédit'], ...rows];
  const outcomeWith = async (...more) =>
    outcomeOf(
      await writeExcelFile([{ data: [['Cover']] }, { data: [...sheet, ...more] }]).toBuffer(),
    );

  expect(await outcomeWith()).toEqual(expectedOf('mtn'));
  expect(await outcomeWith(rows[0].with(4, 5.125))).toMatchObject({ row: 6, column: 'amount' });
  expect(await outcomeWith(rows[0].with(0, 1234567890123450e2))).toMatchObject({
    code: 'value_rounded',
  });
});

const SPELLINGS = {
  amount: [
    '5,000',
    '5.000',
    '5\u202f000,00',
    '5,000.00',
    '5.000,0',
    'XAF 5000',
    '+5 000 F',
    '5E+03',
  ],
  date: [
    '3 févr. 2026 00h20:05',
    'Feb 3, 2026 12:20:05 AM',
    '03-Feb-26 0:20:05',
    '2026/02/03 00:20:05.000',
    '2026-02-02T23:20:05Z',
    '2026-02-03T00:20:05+01:00',
    '46056,0139467593',
  ],
  reference: ['48213377001.0', '48 213 377 001', "'48213377001", '4,8213377001E+10'],
  sender: ['FRI:237677000111/MSISDN', '+237 677 00 01 11', '677,000,111', '237677000111.0'],
};

test.each(
  Object.entries(SPELLINGS).flatMap(([column, cells]) => cells.map((cell) => [column, cell])),
)('the %s can be written %s', async (column, cell) => {
  expect(await outcomeOf(oneRow({ [column]: cell }))).toEqual([THE_PAYMENT]);
});

test.each([
  { amount: '-5 000' },
  { amount: '(5,000)' },
  { amount: '5000-' },
  { amount: '0' },
  { direction: 'Retrait' },
  { direction: 'Annulation' },
  { direction: 'Reversal' },
  { direction: 'Cashout' },
  { direction: 'Payout' },
  { status: 'En attente' },
])('a row with %j is no payment', async (cells) => {
  expect(await outcomeOf(oneRow(cells))).toEqual([]);
});

test.each([
  ['value_rounded', 'reference', '4.82134E+10'],
  ['value_rounded', 'sender', '2,37677E+11'],
  ['value_missing', 'amount', ''],
  ['value_unreadable', 'amount', '5 000,50'],
  ['value_unreadable', 'amount', '5000 EUR'],
  ['value_unreadable', 'date', '30/02/2026'],
  ['value_unreadable', 'status', 'Suspendu'],
  ['dates_ambiguous', 'date', '03/02/2026'],
])('%s stops the reading at the %s %j', async (code, column, value) => {
  expect(await outcomeOf(oneRow({ [column]: value }))).toEqual({ code, row: 2, column, value });
});

test.each([
  ['no_headings', '48213377001;2026-02-03;677000111;5000'],
  ['no_transactions', HEADINGS],
  ['column_missing', 'Id;Date;Amount\n48213377001;2026-02-03;5000'],
  ['column_ambiguous', oneRow({}).replace('Opération', 'Statut')],
  ['too_many_cells', 'Id,Date,From,Amount\n48213377001,2026-02-03,677000111,5,000'],
  ['file_damaged', TEXTS.mtn.slice(0, -8)],
  ['file_damaged', zipSync({ 'notes.txt': new Uint8Array(1) })],
  ['file_format', sample('certificate.pdf')],
  ['too_many_rows', 'a,b\n'.repeat(MAX_STATEMENT_ROWS + 1)],
])('a file is refused as %s', async (code, file) => {
  expect(await outcomeOf(file)).toMatchObject({ code });
});

// With no workbook around it, a sheet that gets as far as being opened is found damaged.
test.each([
  ['too_many_rows', `<row r="${MAX_STATEMENT_ROWS + 1}"><c><v>1</v></c></row>`],
  ['too_many_rows', '<x:row><x:c><x:is><x:t>a</x:t></x:is></x:c></x:row>'.repeat(60_001)],
  ['file_damaged', `<row r="${MAX_STATEMENT_ROWS}"><c><v>1</v></c></row>`],
  ['file_damaged', '<row r="1"><c><v>1</v></c></row><row r="99999"><c s="1"><v></v></c></row>'],
])('rows with values are counted before a workbook is opened: %s', async (code, rows) => {
  const file = zipSync({ 'xl/worksheets/sheet1.xml': Buffer.from(rows) });

  expect(await outcomeOf(file)).toMatchObject({ code });
});

test.each([{}, { amount: '-5000' }, { status: 'Reversed' }, { direction: 'Remboursement' }])(
  'a second row with %j makes its reference a repeated one',
  async (cells) => {
    const rows = [{}, { reference: '48213377002' }, cells].map(oneRow);
    const reading = await readStatement(Buffer.from(rows.join('\n')));

    expect(reading).toHaveProperty('outcome.contents.repeated', new Set([THE_PAYMENT.reference]));
  },
);

test('the order of day and month comes from any date that tells, or from the admin', async () => {
  const file = oneRow({ date: '02/03/2026 00:20:05' });
  const withProof = `${file}\n9;1/15/2026;677000111;-100;Succès;Paiement`;

  expect(await outcomeOf(withProof)).toEqual([THE_PAYMENT]);
  expect(await outcomeOf(file, { dateOrder: 'month_first' })).toEqual([THE_PAYMENT]);
});

test('columns under unknown headings are read where the admin says they are', async () => {
  const file = oneRow({}).replace(HEADINGS, 'Nummer;Tag;Von;Betrag;Lage;Art');
  const columns = { reference: 0, date: 1, sender: 2, amount: 3 };

  expect(await outcomeOf(file)).toMatchObject({ code: 'column_missing', column: 'reference' });
  expect(await outcomeOf(file, { columns })).toEqual([THE_PAYMENT]);
});
