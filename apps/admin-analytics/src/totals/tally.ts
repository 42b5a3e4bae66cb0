import { businessDateOf } from '@sanaga/domain';
import type { Dimension, Measure } from './breakdown.entity.js';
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
  return groups.flatMap((group) => tallies.map((tally) => ({ ...group, ...tally })));
}

export const isOfGroup = (tally: Tally): tally is GroupTally => 'dimension' in tally;

export const negated = (tallies: Tally[]): Tally[] =>
  tallies.map((tally) => ({ ...tally, amount: -tally.amount }));

/** One tally for each figure that changes. Most new snapshots change none. */
export function netted(tallies: Tally[]): Tally[] {
  const sums = new Map<string, Tally>();
  for (const tally of tallies) {
    const group = isOfGroup(tally) ? `${tally.dimension} ${tally.key}` : '';
    const name = `${tally.day} ${tally.figure} ${group}`;
    sums.set(name, { ...tally, amount: tally.amount + (sums.get(name)?.amount ?? 0) });
  }
  return [...sums.values()].filter(({ amount }) => amount !== 0);
}
