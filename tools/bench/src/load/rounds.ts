import type { DataSet } from '../data/data-set.js';
import type { Options, Part } from '../options.js';
import { profiled } from '../processes/profiles.js';
import { ProcessorMeter } from '../processes/usage.js';
import { figure } from '../report.js';
import { median } from '../statistics.js';
import { perSecond, type Round } from './drive.js';

/** Seven processes take this long to compile their code, on a machine that they keep busy. */
const WARM_UP_ROUNDS = 5;

type Side = (seconds: number) => Promise<Round>;

/** Prints the median rate with each round's, and returns it. */
export function reportRate(label: string, rounds: Round[]): number {
  const rates = rounds.map(perSecond);
  figure(label, `${median(rates).toFixed(0)} a second, of ${rates.map(Math.round).join(' ')}`);
  return median(rates);
}

/** Alternates the two sides, so that a noisy moment of the machine falls on both. */
export class Rounds {
  constructor(
    private readonly dataSet: DataSet,
    private readonly options: Options,
  ) {}

  async run(
    part: Part,
    product: Side,
    floor?: Side,
  ): Promise<Record<'product' | 'floor', Round[]>> {
    const { rounds, seconds, profile } = this.options;
    await floor?.(seconds);
    for (let round = 0; round < WARM_UP_ROUNDS; round++) await product(seconds);

    const results = { product: [] as Round[], floor: [] as Round[] };
    const meter = new ProcessorMeter(this.dataSet);
    for (let round = 0; round < rounds; round++) {
      if (floor) results.floor.push(await floor(seconds));
      results.product.push(await meter.during(() => product(seconds)));
    }
    meter.report(results.product.flatMap(({ durationsMs }) => durationsMs).length);
    if (profile) await profiled(this.dataSet, part, () => product(seconds));
    return results;
  }
}
