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
