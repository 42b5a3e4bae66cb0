import { setTimeout } from 'node:timers/promises';

const POLL_INTERVAL_MS = 100;

/** Tells whether the condition came true in time. */
export async function waitUntil(
  condition: () => boolean | Promise<boolean>,
  timeoutMs: number,
): Promise<boolean> {
  const deadlineMs = performance.now() + timeoutMs;
  while (!(await condition())) {
    if (performance.now() > deadlineMs) return false;
    await setTimeout(POLL_INTERVAL_MS);
  }
  return true;
}
