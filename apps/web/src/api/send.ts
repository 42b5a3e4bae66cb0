import {
  fetchBaseQuery,
  type BaseQueryApi,
  type FetchArgs,
  type FetchBaseQueryError,
} from '@reduxjs/toolkit/query';
import { backOff } from './back-off';
import { isFailure, type Failure, type FailureCode } from './failure';
import { isUpload, sendUpload } from './send-upload';

export type Answer = { data: unknown; error?: undefined } | { data?: undefined; error: Failure };
export interface Call extends FetchArgs {
  headers?: Record<string, string | undefined>;
}

const TIMEOUT_MS = 30_000;
const MAX_RETRIES = 3;
const PASSING: FailureCode[] = ['network_error', 'service_unavailable', 'idempotency_key_in_use'];

const fetchQuery = fetchBaseQuery({ timeout: TIMEOUT_MS });

function failureOf(error: FetchBaseQueryError): Failure {
  if (isFailure(error.data)) return error.data;
  const status = error.status === 'PARSING_ERROR' ? error.originalStatus : error.status;
  // What is no problem document comes from a proxy or a captive portal, or was cut off.
  if (status === 413) return { code: 'payload_too_large', status };
  if (typeof status === 'number' && status >= 400) return { code: 'service_unavailable', status };
  return { code: 'network_error', status: 0 };
}

const isRepeatable = ({ method = 'GET', headers }: Call): boolean =>
  method === 'GET' || headers?.['Idempotency-Key'] !== undefined;

/** Makes a call, and repeats it after a passing fault if that cannot do anything twice. */
export async function send(
  call: Call,
  api: BaseQueryApi,
  mayRepeat = isRepeatable(call),
): Promise<Answer> {
  for (let retries = 0; ; retries++) {
    const { data, error } = await (isUpload(call)
      ? sendUpload(call, api.signal)
      : fetchQuery(call, api, {}));
    if (!error) return { data };
    const failure = failureOf(error);
    const isWorthRetrying = mayRepeat && PASSING.includes(failure.code) && !api.signal.aborted;
    if (!isWorthRetrying || retries === MAX_RETRIES) return { error: failure };
    await backOff(retries);
  }
}
