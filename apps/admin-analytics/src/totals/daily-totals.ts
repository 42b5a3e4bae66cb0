import type { DateRange } from '@sanaga/domain';
import type { Transaction } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';
import { addToBreakdowns } from './breakdowns.js';
import { FIGURES, type DailyTotal, type Figure } from './daily-total.entity.js';
import { isOfGroup, netted, tallyOn, type Amounts, type Tally } from './tally.js';

export type Totals = Record<Figure, number>;
type Sum = Omit<DailyTotal, 'day'>;

/** What something adds to the figures of one day. */
export const tally = (instant: Date, amounts: Amounts<Figure>): DailyTotal[] =>
  tallyOn(instant, amounts);

/** Locks rows in a fixed order, so that replicas cannot deadlock, and only rows that change. */
export async function addToTotals(tx: Transaction, tallies: Tally[]): Promise<void> {
  const totals = netted(tallies.filter((each): each is DailyTotal => !isOfGroup(each)));
  if (totals.length > 0) {
    await tx.query(
      `INSERT INTO daily_totals (day, figure, amount)
       SELECT day, figure, amount FROM json_populate_recordset(NULL::daily_totals, $1)
       ORDER BY day, figure
       ON CONFLICT (day, figure) DO UPDATE SET amount = daily_totals.amount + EXCLUDED.amount`,
      [JSON.stringify(totals)],
    );
  }
  await addToBreakdowns(tx, tallies.filter(isOfGroup));
}

function toTotals(sums: Sum[]): Totals {
  const sumOf = (figure: Figure) => sums.find((sum) => sum.figure === figure)?.amount ?? 0;
  return Object.fromEntries(FIGURES.map((figure) => [figure, sumOf(figure)])) as Totals;
}

/** Costs as much as the business has days, however many requests they held. */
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
