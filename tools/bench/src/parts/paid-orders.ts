import type { Shop } from '../data/shop.js';
import { drive, timeMs } from '../load/drive.js';
import { reportRate, type Rounds } from '../load/rounds.js';
import { figure, heading, inMs, toHundredths } from '../report.js';
import { median } from '../statistics.js';

export const MAX_ORDERS_PER_SECOND = 1_000;

/** The rounds follow each other with no rest, so each also bears what the last left to do. */
export async function measurePaidOrders(shop: Shop, rounds: Rounds): Promise<number> {
  heading('Paid orders: submit, pay, confirm, held in escrow');
  const { backlog } = shop.dataSet;
  await backlog.idle();
  const { product } = await rounds.run('orders', async (seconds) => {
    await shop.stockFiles(seconds * MAX_ORDERS_PER_SECOND);
    return drive(shop.shoppers, seconds, (shopper) => shop.sell(shopper));
  });
  const lagMs = await timeMs(() => backlog.eventsApplied());

  const rate = reportRate('Product', product);
  figure('One order, median', inMs(median(product.flatMap(({ durationsMs }) => durationsMs))));
  figure('The last events were applied after', inMs(lagMs));
  figure('Emails still to be sent by then', String(await backlog.discardMail()));
  return toHundredths(rate);
}
