import { callContexts, newContext } from '../call-context.js';
import { log } from '../log.js';
import { counter } from '../telemetry/metrics.js';

const failures = counter('sanaga_task_failures_total', 'Failed runs of background work', ['task']);

/** Resolves to true when there is more to do at once. */
export type LoopStep = () => Promise<unknown>;

/** Repeats a step, one run at a time, until it is stopped. A failed run is logged and retried. */
export class Loop {
  private isStopped = false;
  private isWanted = false;
  private endPause?: () => void;
  private readonly finished: Promise<void>;

  constructor(
    private readonly name: string,
    private readonly pauseMs: number,
    private readonly step: LoopStep,
  ) {
    // A rate cannot see the first failure of a series that did not exist before.
    failures.inc({ task: name }, 0);
    this.finished = this.run();
  }

  wake(): void {
    this.isWanted = true;
    this.endPause?.();
  }

  /** Resolves once the run in progress has ended. */
  async stop(): Promise<void> {
    this.isStopped = true;
    this.wake();
    await this.finished;
  }

  private async run(): Promise<void> {
    while (!this.isStopped) {
      this.isWanted = false;
      const hasMore = await callContexts.run(newContext(), () => this.attempt());
      if (!hasMore) await this.pause();
    }
  }

  private async attempt(): Promise<boolean> {
    try {
      return (await this.step()) === true;
    } catch (error) {
      log.warn({ err: error, job: this.name }, 'Background work failed and will be retried');
      failures.inc({ task: this.name });
      return false;
    }
  }

  private async pause(): Promise<void> {
    if (this.isWanted) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, this.pauseMs);
      this.endPause = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
