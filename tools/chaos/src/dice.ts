import { createHash } from 'node:crypto';

/** Seeded chance. Each name has a sequence of its own, which no race with another can change. */
export class Dice {
  private rolls = 0;

  constructor(
    private readonly seed: string,
    private readonly name: string,
  ) {}

  below(limit: number): number {
    const hash = createHash('sha256').update(`${this.seed}/${this.name}/${this.rolls++}`);
    return hash.digest().readUInt32BE() % limit;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}
