import assert from 'node:assert';
import { createHash } from 'node:crypto';

const BLOCK_BYTES = 256;

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;

/** Chance that can be repeated: the same name always gives the same throws. */
export class Dice {
  private block = Buffer.alloc(0);
  private blocksUsed = 0;

  constructor(private readonly name: string) {}

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return this.take(4).readUInt32BE() / 2 ** 32;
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

  digits(count: number): string {
    return Array.from(this.take(count), (byte) => byte % 10).join('');
  }

  uuid(): string {
    const hex = this.take(15).toString('hex');
    return hex.replace(/(.{8})(.{4})(.{3})(.{3})(.{12})/, '$1-$2-4$3-8$4-$5');
  }

  private take(count: number): Buffer {
    if (this.block.length < count) {
      const hash = createHash('shake256', { outputLength: BLOCK_BYTES });
      this.block = hash.update(`${this.name} ${this.blocksUsed++}`).digest();
    }
    const bytes = this.block.subarray(0, count);
    this.block = this.block.subarray(count);
    return bytes;
  }
}
