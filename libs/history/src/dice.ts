import assert from 'node:assert';
import { createHash } from 'node:crypto';

const BLOCK_BYTES = 256;

/** Chance that can be repeated: the same name always gives the same throws. */
export class Dice {
  private block = Buffer.alloc(0);
  private blocksUsed = 0;
  private bytesUsed = 0;

  constructor(private readonly name: string) {}

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    const start = this.take(4);
    return this.block.readUInt32BE(start) / 2 ** 32;
  }

  /** A whole number from `min` to `max`. */
  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(
    items: readonly Item[],
    weightOf: (item: Item, rank: number) => number = () => 1,
  ): Item {
    const weights = items.map(weightOf);
    let left = this.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    const item = items[weights.findIndex((weight) => (left -= weight) < 0)];
    assert(item !== undefined, 'There is nothing to pick from');
    return item;
  }

  /** The second item comes half as often as the first, the third a third as often, and so on. */
  favourFirst<Item>(items: readonly Item[]): Item {
    return this.pick(items, (_item, rank) => 1 / (rank + 1));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }

  digits(count: number): string {
    const start = this.take(count);
    return this.block
      .subarray(start, start + count)
      .map((byte) => byte % 10)
      .join('');
  }

  uuid(): string {
    const start = this.take(15);
    const hex = this.block.toString('hex', start, start + 15);
    return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(12, 15)}-8${hex.slice(15, 18)}-${hex.slice(18)}`;
  }

  /** Where that many fresh bytes start in the block, which this may replace. */
  private take(count: number): number {
    if (this.bytesUsed + count > this.block.length) {
      const hash = createHash('shake256', { outputLength: BLOCK_BYTES });
      this.block = hash.update(`${this.name} ${this.blocksUsed++}`).digest();
      this.bytesUsed = 0;
    }
    this.bytesUsed += count;
    return this.bytesUsed - count;
  }
}
