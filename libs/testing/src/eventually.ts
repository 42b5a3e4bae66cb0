import { setTimeout as delay } from 'node:timers/promises';

/** The pause doubles up to the limit, so that a long wait leaves the processor to the services. */
const FIRST_PAUSE_MS = 20;
const MAX_PAUSE_MS = 160;

/** Repeats `check` until it stops throwing, and returns its result. */
export async function eventually<Result>(
  check: () => Result | Promise<Result>,
  timeoutMs = 30_000,
): Promise<Result> {
  const deadline = performance.now() + timeoutMs;
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, MAX_PAUSE_MS)) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await delay(pauseMs);
    }
  }
}
