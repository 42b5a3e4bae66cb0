import type { ErrorCode, Problem } from './api.generated';

export type FailureCode = ErrorCode | 'network_error';

/** Why a call failed: the server's problem document, or a stand-in when none came. */
export interface Failure extends Partial<
  Pick<Problem, 'requestId' | 'errors' | 'retryAfterSeconds'>
> {
  code: FailureCode;
  status: number;
}

export const isFailure = (error: unknown): error is Failure =>
  typeof error === 'object' && error !== null && 'code' in error && 'status' in error;

export const toFailure = (error: unknown): Failure =>
  isFailure(error) ? error : { code: 'internal_error', status: 500 };

/** After such a failure, the call may or may not have taken effect. */
export const isInconclusive = ({ code, status }: Failure): boolean =>
  status >= 500 ||
  ['network_error', 'service_unavailable', 'idempotency_key_in_use'].includes(code);
