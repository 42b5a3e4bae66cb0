import { businessDateOf } from '@sanaga/domain';
import type { Transaction } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';
import { FIGURES, type DailyTotal, type Figure } from './daily-total.entity.js';

export type Totals = Record<Figure, number>;

/** What something adds to the figures of one day. A condition adds one if it holds. */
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

export const negated = (totals: DailyTotal[]): DailyTotal[] =>
  totals.map((total) => ({ ...total, amount: -total.amount }));

/** Locks rows in a fixed order, so that replicas cannot deadlock, and only rows that change. */
export async function addToTotals(tx: Transaction, changes: DailyTotal[]): Promise<void> {
  if (changes.length === 0) return;
  await tx.query(
    `INSERT INTO daily_totals (day, figure, amount)
     SELECT day, figure, sum(amount)
     FROM json_populate_recordset(NULL::daily_totals, $1)
     GROUP BY day, figure HAVING sum(amount) <> 0 ORDER BY day, figure
     ON CONFLICT (day, figure) DO UPDATE SET amount = daily_totals.amount + EXCLUDED.amount`,
    [JSON.stringify(changes)],
  );
}

/** Costs as much as the business has days, however many requests they held. */
export async function readTotals(manager: EntityManager): Promise<Totals> {
  const sums = await manager.query<Omit<DailyTotal, 'day'>[]>(
    'SELECT figure, sum(amount)::bigint AS amount FROM daily_totals GROUP BY figure',
  );
  const sumOf = (figure: Figure) => sums.find((sum) => sum.figure === figure)?.amount ?? 0;
  return Object.fromEntries(FIGURES.map((figure) => [figure, sumOf(figure)])) as Totals;
}
