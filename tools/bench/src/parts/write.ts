import type { Shop } from '../data/shop.js';
import { drive, timeMs, type Round } from '../load/drive.js';
import { reportRate, type Rounds } from '../load/rounds.js';
import { heading, toHundredths } from '../report.js';

const MAX_PER_SECOND = 4_000;

export async function measureWrite(shop: Shop, rounds: Rounds): Promise<number> {
  heading('Submitting a request, with its events being consumed');
  const { dataSet, shoppers } = shop;

  /** The clock runs until every event is applied, so that lagging consumers flatter nothing. */
  async function productRound(seconds: number): Promise<Round> {
    await shop.stockFiles(seconds * MAX_PER_SECOND);
    const round = await drive(shoppers, seconds, (shopper) => shop.submit(shopper));
    const lagMs = await timeMs(() => dataSet.backlog.eventsApplied());
    await dataSet.backlog.idle();
    return { ...round, elapsedMs: round.elapsedMs + lagMs };
  }

  const { product } = await rounds.run('write', productRound);
  return toHundredths(reportRate('Product', product));
}
