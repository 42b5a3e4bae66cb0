import { businessDateOf } from '@sanaga/domain';
import { MEASURES, type Dimension, type Measure } from './breakdown.entity.js';
import type { DailyTotal, Figure } from './daily-total.entity.js';

export interface Group {
  dimension: Dimension;
  key: string;
}

export interface GroupTally extends Group {
  day: string;
  figure: Measure;
  amount: number;
}

/** What something adds to one figure of one day: the whole business's, or a group's. */
export type Tally = DailyTotal | GroupTally;

/** A condition adds one if it holds. */
export type Amounts<Name extends string> = Partial<Record<Name, number | boolean>>;

export function tallyOn<Name extends Figure | Measure>(instant: Date, amounts: Amounts<Name>) {
  const day = businessDateOf(instant);
  return (Object.keys(amounts) as Name[])
    .filter((figure) => amounts[figure])
    .map((figure) => ({ day, figure, amount: Number(amounts[figure]) }));
}

export function tallyFor(groups: Group[], instant: Date, amounts: Amounts<Measure>): GroupTally[] {
  const tallies = tallyOn(instant, amounts);
  return groups.flatMap(({ dimension, key }) =>
    tallies.map(({ day, figure, amount }) => ({ dimension, key, day, figure, amount })),
  );
}

export const isOfGroup = (tally: Tally): tally is GroupTally => 'dimension' in tally;

export const negated = (tallies: Tally[]): Tally[] =>
  tallies.map((tally) => ({ ...tally, amount: -tally.amount }));

/** One tally for each figure that changes. Most new snapshots change none. */
export function netted(tallies: DailyTotal[]): DailyTotal[] {
  const days = new Map<string, Map<Figure, number>>();
  for (const { day, figure, amount } of tallies) {
    const sums = days.get(day) ?? new Map<Figure, number>();
    days.set(day, sums.set(figure, amount + (sums.get(figure) ?? 0)));
  }
  return [...days]
    .flatMap(([day, sums]) => [...sums].map(([figure, amount]) => ({ day, figure, amount })))
    .filter(({ amount }) => amount !== 0);
}

type GroupChange = Group & { day: string } & Partial<Record<Measure, number>>;

/** All the measures of a group's day together, for each such day that changes. */
export function nettedByGroup(tallies: GroupTally[]): GroupChange[] {
  const changes = new Map<string, GroupChange>();
  for (const { dimension, key, day, figure, amount } of tallies) {
    const name = `${day} ${dimension} ${key}`;
    const change: GroupChange = changes.get(name) ?? { dimension, key, day };
    change[figure] = (change[figure] ?? 0) + amount;
    changes.set(name, change);
  }
  return [...changes.values()].filter((change) => MEASURES.some((measure) => change[measure]));
}
