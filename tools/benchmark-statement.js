// Measures how reading a statement grows with its length. Build first: `npm run build`.
import { Buffer } from 'node:buffer';
import { execFileSync } from 'node:child_process';
import process from 'node:process';
import { buffer } from 'node:stream/consumers';
import { utils, write } from '@e965/xlsx';

const HEADINGS = ['Id', 'Date', 'Status', 'From', 'From Name', 'Amount'];

const rowAt = (index) => [
  48_000_000_000 + index,
  new Date(Date.UTC(2026, 0, 1) + index * 30_000).toISOString().slice(0, 19),
  'Successful',
  `FRI:237${670_000_000 + index}/MSISDN`,
  `Sender ${index}`,
  1_000 + index,
];

const WRITERS = {
  csv: (rows) => Buffer.from(rows.map((row) => row.join()).join('\n')),
  xlsx: (rows) =>
    write(utils.book_new(utils.aoa_to_sheet(rows)), { type: 'buffer', compression: true }),
};

async function measure() {
  const { readStatement } =
    await import('../apps/credits/dist/statements/reading/read-statement.js');
  const bytes = await buffer(process.stdin);
  const [cpuBefore, kbBefore] = [process.cpuUsage(), process.resourceUsage().maxRSS];
  const { outcome, code } = await readStatement(bytes);
  const ms = Math.round(process.cpuUsage(cpuBefore).user / 1000);
  const mb = Math.round((process.resourceUsage().maxRSS - kbBefore) / 1024);
  const result = code ?? `${outcome.contents.receipts.length} rows`;
  process.stdout.write(`${result}: ${ms} ms of CPU, ${mb} MB\n`);
}

/** Each file is read in a process of its own, whose peak memory is then that file's. */
function compare() {
  for (const [format, fileOf] of Object.entries(WRITERS)) {
    for (const length of [12_500, 25_000, 50_000, 100_000]) {
      const input = fileOf([HEADINGS, ...Array.from({ length }, (_, index) => rowAt(index))]);
      const result = execFileSync(process.execPath, [import.meta.filename, 'measure'], { input });
      process.stdout.write(`${format}, ${result}`);
    }
  }
}

if (process.argv[2] === 'measure') await measure();
else compare();
