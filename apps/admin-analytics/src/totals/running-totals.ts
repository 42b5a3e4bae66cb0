import type { DateRange } from '@sanaga/domain';
import type { Transaction } from '@sanaga/service-kit';
import { In, MoreThan, Not, type EntityManager } from 'typeorm';
import { Breakdown, type Measure } from './breakdown.entity.js';
import { eachMeasure, readTopGroups, TOP_GROUPS, type GroupTotals } from './breakdowns.js';
import { RunningPeriod } from './running-period.entity.js';

const FIRST_WHOLE_MONTH = `date_trunc('month', $1::date - interval '1 day') + interval '1 month'`;

const SUM_SINCE = `
  INSERT INTO breakdowns (dimension, span, starts_on, key, ${eachMeasure((column) => column)})
  SELECT 'agent', 'since', $1::date, key, ${eachMeasure((column) => `sum(${column})`)}
  FROM breakdowns
  WHERE dimension = 'agent'
    AND (span = 'month' AND starts_on >= ${FIRST_WHOLE_MONTH}
         OR span = 'day' AND starts_on >= $1 AND starts_on < ${FIRST_WHOLE_MONTH})
  GROUP BY key`;

export async function missingPeriods(manager: EntityManager, starts: string[]): Promise<string[]> {
  const running = await manager.find(RunningPeriod);
  return starts.filter((start) => !running.some(({ startsOn }) => startsOn === start));
}

/** From now on, these periods run and no others. Nobody else may be writing `breakdowns`. */
export async function runPeriods(tx: Transaction, starts: string[]): Promise<void> {
  const startsOn = Not(In(starts));
  await tx.delete(RunningPeriod, { startsOn });
  await tx.delete(Breakdown, { dimension: 'agent', span: 'since', startsOn });
  for (const start of await missingPeriods(tx, starts)) {
    await tx.insert(RunningPeriod, { startsOn: start });
    await tx.query(SUM_SINCE, [start]);
  }
}

/** Reads one row for each agent if the range is a running period, and their days otherwise. */
export async function readTopAgents(
  manager: EntityManager,
  range: DateRange,
  ranking: Measure,
): Promise<GroupTotals[]> {
  const afterRange = { dimension: 'agent', span: 'day', startsOn: MoreThan(range.to) } as const;
  const isRunning =
    (await manager.existsBy(RunningPeriod, { startsOn: range.from })) &&
    !(await manager.existsBy(Breakdown, afterRange));
  if (!isRunning) return readTopGroups(manager, 'agent', range, ranking);
  return manager.query(
    `SELECT key, ${eachMeasure((column, measure) => `${column} AS "${measure}"`)} FROM breakdowns
     WHERE dimension = 'agent' AND span = 'since' AND starts_on = $1
       AND requests + claims + deliveries > 0
     ORDER BY "${ranking}" DESC, "revenueCents" DESC, key LIMIT $2`,
    [range.from, TOP_GROUPS],
  );
}
