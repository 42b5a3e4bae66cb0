import type { StatementColumns } from '@sanaga/contracts';
import { STATEMENT_COLUMNS, type StatementColumn } from '@sanaga/domain';
import { plainWords } from './plain-words.js';
import { TOP_ROWS, type Table } from './read-table.js';

/** Where a file has several of one column's names, the first here is taken. */
const NAMES: Record<StatementColumn, string[]> = {
  reference: [
    'financial transaction id',
    'transaction id',
    'id transaction',
    'id de transaction',
    'reference',
    'ref',
    'id',
  ],
  date: ['date', 'date et heure', 'date heure', 'date time', 'transaction date', 'date operation'],
  time: ['heure', 'time'],
  sender: ['from', 'correspondant', 'sender', 'expediteur', 'emetteur', 'payer', 'payeur', 'de'],
  amount: ['credit', 'credit xaf', 'amount', 'amount xaf', 'montant', 'montant xaf'],
  debit: ['debit', 'debit xaf'],
  direction: ['sens', 'direction', 'operation', 'type d operation', 'type'],
  status: ['status', 'statut', 'etat', 'transaction status'],
};
const ALL_NAMES = new Set(Object.values(NAMES).flat());

/** The index of the top row with the most known names, or else of the fullest; -1 if none. */
export function findHeadingRow(table: Table): number {
  const scores = table.slice(0, TOP_ROWS).map((row) => {
    const names = row.map(plainWords).filter(Boolean);
    const known = names.filter((name) => ALL_NAMES.has(name)).length;
    const looksLikeData = row.some((cell) => /\d{5}/.test(cell));
    if (known > 1) return known * 1000;
    return looksLikeData || names.length < 3 ? 0 : names.length;
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}

interface Guess {
  columns: StatementColumns;
  /** A column whose name heads two of the file's. */
  ambiguous?: StatementColumn;
}

export function guessColumns(headings: string[]): Guess {
  const names = headings.map(plainWords);
  const guess: Guess = { columns: {} };
  for (const column of STATEMENT_COLUMNS) {
    const name = NAMES[column].find((each) => names.includes(each));
    if (!name) continue;
    if (names.indexOf(name) === names.lastIndexOf(name))
      guess.columns[column] = names.indexOf(name);
    else guess.ambiguous ??= column;
  }
  return guess;
}
