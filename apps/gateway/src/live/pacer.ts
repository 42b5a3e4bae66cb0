/** Passes the first request of a burst at once, and all that come during a pause as one after it. */
export class Pacer {
  private isPausing = false;
  private isOwed = false;

  /** `pass` returns how long to pause, in milliseconds. */
  constructor(private readonly pass: () => number) {}

  request(): void {
    this.isOwed = this.isPausing;
    if (this.isPausing) return;
    this.isPausing = true;
    setTimeout(() => {
      this.isPausing = false;
      if (this.isOwed) this.request();
    }, this.pass()).unref();
  }
}
