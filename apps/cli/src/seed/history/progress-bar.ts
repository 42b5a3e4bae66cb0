const WIDTH = 30;

/** Redraws one line on a terminal. In a log it writes a line for every tenth. */
export class ProgressBar {
  private readonly startedAtMs = performance.now();
  private done: number;

  constructor(
    private readonly title: string,
    private readonly total: number,
    private readonly doneBefore = 0,
  ) {
    this.done = doneBefore;
  }

  advance(count: number): void {
    this.moveTo(this.done + count);
  }

  moveTo(done: number): void {
    if (done <= this.done) return;
    const tenths = () => Math.floor((10 * this.done) / this.total);
    const before = tenths();
    this.done = done;
    const { stdout } = process;
    if (stdout.isTTY) stdout.write(`\r${this.line()}\x1b[K${this.done < this.total ? '' : '\n'}`);
    else if (tenths() > before) stdout.write(`${this.line()}\n`);
  }

  private line(): string {
    const { title, done, total } = this;
    const seconds = (performance.now() - this.startedAtMs) / 1000;
    const bar = '█'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '░');
    const time =
      done < total
        ? `${Math.ceil((seconds * (total - done)) / (done - this.doneBefore))} s left`
        : `in ${seconds.toFixed(1)} s`;
    return `${title.padEnd(12)}${bar} ${done.toLocaleString('en')} of ${total.toLocaleString('en')}, ${time}`;
  }
}
