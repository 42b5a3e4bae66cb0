import type { FieldIssues } from '@sanaga/domain';
import type { Quote } from '../requests/quotes.js';
import { ERRORS, type ErrorCode } from './error-codes.js';

export type { ErrorCode };

export interface RefusalDetails {
  issues?: FieldIssues;
  retryAfterSeconds?: number;
  quote?: Quote;
}

/** An expected "no". It crosses NATS intact and leaves the gateway as a problem document. */
export class Refusal extends Error {
  readonly status: number;

  constructor(
    readonly code: ErrorCode,
    readonly details: RefusalDetails = {},
  ) {
    const [status, title] = ERRORS[code];
    super(title);
    this.status = status;
  }
}

export const invalid = (issues: FieldIssues): Refusal =>
  new Refusal('validation_failed', { issues });

export function refuseIssues(issues: FieldIssues): void {
  if (Object.keys(issues).length > 0) throw invalid(issues);
}

/** Look things up by id and owner, so that someone else's answers as a missing one does. */
export function found<Value>(value: Value | null | undefined): Value {
  if (value == null) throw new Refusal('not_found');
  return value;
}
