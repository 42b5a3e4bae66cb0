import { businessDateOf, type DateRange } from '@sanaga/domain';
import type { Transaction } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';
import { FIGURES, type DailyTotal, type Figure } from './daily-total.entity.js';

export type Totals = Record<Figure, number>;
type Sum = Omit<DailyTotal, 'day'>;

/** What something adds to the figures of the day of `instant`. A condition that holds adds one. */
export function tally(
  instant: Date,
  amounts: Partial<Record<Figure, number | boolean>>,
): DailyTotal[] {
  const day = businessDateOf(instant);
  return FIGURES.filter((figure) => amounts[figure]).map((figure) => ({
    day,
    figure,
    amount: Number(amounts[figure]),
  }));
}

export async function addToTotals(tx: Transaction, changes: DailyTotal[]): Promise<void> {
  if (changes.length === 0) return;
  await tx.query(
    `INSERT INTO daily_totals (day, figure, amount)
     SELECT day, figure, sum(amount) FROM json_populate_recordset(NULL::daily_totals, $1)
     GROUP BY day, figure HAVING sum(amount) <> 0
     ON CONFLICT (day, figure) DO UPDATE SET amount = daily_totals.amount + EXCLUDED.amount`,
    [JSON.stringify(changes)],
  );
}

function toTotals(sums: Sum[]): Totals {
  const sumOf = (figure: Figure) => sums.find((sum) => sum.figure === figure)?.amount ?? 0;
  return Object.fromEntries(FIGURES.map((figure) => [figure, sumOf(figure)])) as Totals;
}

/** Sums each figure over all the days before `before`. */
export async function readTotals(manager: EntityManager, before = 'infinity'): Promise<Totals> {
  const sums = await manager.query<Sum[]>(
    'SELECT figure, sum(amount)::bigint AS amount FROM daily_totals WHERE day < $1 GROUP BY figure',
    [before],
  );
  return toTotals(sums);
}

/** Sums several ranges in one query, and returns a way to look each of them up. */
export async function readTotalsOf(
  manager: EntityManager,
  ranges: DateRange[],
): Promise<(range: DateRange) => Totals> {
  const sums = await manager.query<(Sum & DateRange)[]>(
    `SELECT "from", "to", figure, amount
     FROM json_to_recordset($1) AS ("from" date, "to" date),
     LATERAL (SELECT figure, sum(amount)::bigint AS amount FROM daily_totals
              WHERE day BETWEEN "from" AND "to" GROUP BY figure) AS sums`,
    [JSON.stringify(ranges)],
  );
  return ({ from, to }) => toTotals(sums.filter((sum) => sum.from === from && sum.to === to));
}
