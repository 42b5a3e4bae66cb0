export const EXIT = { done: 0, failed: 1, usage: 2, unreachable: 3, unbalanced: 4 } as const;

/** Ends the command with a message for the operator, and an exit code for their scripts. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.failed,
  ) {
    super(message);
  }
}

const UNREACHABLE = /^(service_unavailable|ECONN|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH)/;

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || codeOf(error) : String(error);

export function exitCodeOf(error: unknown): number {
  if (error instanceof Failure) return error.exitCode;
  return UNREACHABLE.test(codeOf(error)) ? EXIT.unreachable : EXIT.failed;
}
