/** A failure that the person at the terminal can act on: it is shown without a stack trace. */
export class StackError extends Error {}

export function explain(error: unknown): string {
  if (error instanceof StackError) return error.message;
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}
