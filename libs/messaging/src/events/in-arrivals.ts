import { Readable } from 'node:stream';

/** Reads ahead, and yields together all that has arrived each time the consumer comes back. */
export async function* inArrivals<Item>(
  source: AsyncIterable<Item>,
  most: number,
): AsyncGenerator<Item[]> {
  const arrivals = Readable.from(source, { highWaterMark: most });
  for await (const first of arrivals) {
    const group = [first as Item];
    while (arrivals.readableLength > 0) group.push(arrivals.read() as Item);
    yield group;
  }
}
