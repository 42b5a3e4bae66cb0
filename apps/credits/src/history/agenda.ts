/** Runs tasks in the order of their times. A task may plan later ones. */
export class Agenda {
  now = new Date(0);
  private readonly tasks: { atMs: number; run: () => void }[] = [];

  constructor(readonly untilMs: number) {}

  /** What would come after the end does not happen. */
  at(atMs: number, run: () => void): void {
    if (atMs > this.untilMs) return;
    const position = this.tasks.findLastIndex((task) => task.atMs <= atMs) + 1;
    this.tasks.splice(position, 0, { atMs, run });
  }

  after(delayMs: number, run: () => void): void {
    this.at(this.now.getTime() + delayMs, run);
  }

  run(): void {
    let task;
    while ((task = this.tasks.shift())) {
      this.now = new Date(task.atMs);
      task.run();
    }
  }
}
