import { isWholeMonth, splitRange, type DateRange } from '@sanaga/domain';
import type { Transaction } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';
import { MEASURES, type Dimension, type Measure } from './breakdown.entity.js';
import { nettedByGroup, type GroupTally } from './tally.js';

export type GroupTotals = Record<Measure, number> & { key: string };

const columnOf = (measure: Measure): string =>
  measure.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

export const eachMeasure = (sqlOf: (column: string, measure: Measure) => string): string =>
  MEASURES.map((measure) => sqlOf(columnOf(measure), measure)).join(', ');

const AMOUNTS = eachMeasure((_, measure) => `"${measure}" bigint`);

const ADD = `
  INSERT INTO breakdowns (dimension, span, starts_on, key, ${eachMeasure((column) => column)})
  SELECT dimension, span, starts_on, key,
         ${eachMeasure((_, measure) => `coalesce(sum("${measure}"), 0)`)}
  FROM json_to_recordset($1) AS (dimension text, key text, day date, ${AMOUNTS}),
       LATERAL (VALUES ('day', day), ('month', date_trunc('month', day::timestamp)::date)
                UNION ALL SELECT 'since', starts_on FROM running_periods
                WHERE dimension = 'agent' AND starts_on <= day) AS spans (span, starts_on)
  GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4
  ON CONFLICT (dimension, span, starts_on, key) DO UPDATE
  SET ${eachMeasure((column) => `${column} = breakdowns.${column} + EXCLUDED.${column}`)}`;

/** Locks rows in a fixed order, so that replicas cannot deadlock. */
export async function addToBreakdowns(tx: Transaction, tallies: GroupTally[]): Promise<void> {
  const changes = nettedByGroup(tallies);
  if (changes.length > 0) await tx.query(ADD, [JSON.stringify(changes)]);
}

export const TOP_GROUPS = 10;

/** The groups with the most of `ranking`, from whole months and the days around them. */
export function readTopGroups(
  manager: EntityManager,
  dimension: Dimension,
  range: DateRange,
  ranking: Measure,
): Promise<GroupTotals[]> {
  const months = splitRange(range, 'month');
  const days = months.flatMap((month) => (isWholeMonth(month) ? [] : splitRange(month, 'day')));
  const startsOf = (ranges: DateRange[]) => ranges.map(({ from }) => from);
  return manager.query(
    `SELECT key, ${eachMeasure((column, measure) => `sum(${column})::bigint AS "${measure}"`)}
     FROM breakdowns
     WHERE dimension = $1
       AND (span = 'month' AND starts_on = ANY($2) OR span = 'day' AND starts_on = ANY($3))
     GROUP BY key HAVING sum(requests + claims + deliveries) > 0
     ORDER BY "${ranking}" DESC, "revenueCents" DESC, key LIMIT $4`,
    [dimension, startsOf(months.filter(isWholeMonth)), startsOf(days), TOP_GROUPS],
  );
}
