import type { Shop } from '../data/shop.js';
import { Floor } from '../floor/floor.js';
import { drive, timeMs, type Round } from '../load/drive.js';
import { reportRate, type Rounds } from '../load/rounds.js';
import { figure, heading, toHundredths } from '../report.js';

const MAX_PER_SECOND = 4_000;

export async function measureWrite(shop: Shop, rounds: Rounds): Promise<number> {
  heading('Submitting a request, with its events being consumed');
  const { dataSet, shoppers } = shop;
  await shop.stockFiles(1);
  const floor = await Floor.start(dataSet, (await shop.submit(shoppers[0])).id);

  /** The clock runs until every event is applied, so that lagging consumers flatter nothing. */
  async function productRound(seconds: number): Promise<Round> {
    await shop.stockFiles(seconds * MAX_PER_SECOND);
    const round = await drive(shoppers, seconds, (shopper) => shop.submit(shopper));
    const lagMs = await timeMs(() => dataSet.backlog.eventsApplied());
    await dataSet.backlog.idle();
    return { ...round, elapsedMs: round.elapsedMs + lagMs };
  }

  async function floorRound(seconds: number): Promise<Round> {
    await shop.stockFiles(seconds * MAX_PER_SECOND);
    const round = await drive(shoppers, seconds, (shopper) => shop.submit(shopper, floor.client));
    await floor.removeRows();
    await shop.stockFiles(seconds * MAX_PER_SECOND);
    return round;
  }

  const results = await rounds.run('write', productRound, floorRound);
  await floor.stop();

  const ratio = reportRate('Product', results.product) / reportRate('Floor', results.floor);
  figure('Ratio', ratio.toFixed(2), ['at least 0.25', ratio >= 0.25]);
  return toHundredths(ratio);
}
