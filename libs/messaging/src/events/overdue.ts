/** Outlasts the retries of a failing event. */
const OVERDUE_AFTER_MS = 15 * 60_000;

/**
 * An event that was published before this instant is no longer awaited from the stream. Either the
 * stream holds nothing so old, or it has had ample time, and may have lost that event alone.
 */
export function overdueBefore(now: Date, oldestInStream: Date | undefined): Date {
  return new Date(Math.max((oldestInStream ?? now).getTime(), now.getTime() - OVERDUE_AFTER_MS));
}
