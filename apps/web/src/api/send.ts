import {
  fetchBaseQuery,
  type BaseQueryApi,
  type FetchArgs,
  type FetchBaseQueryError,
} from '@reduxjs/toolkit/query';
import { backOff } from './back-off';
import { isFailure, isInconclusive, type Failure, type FailureCode } from './failure';
import { isUpload, sendUpload } from './send-upload';
import { followServerClock } from './server-clock';
import { selectSession } from './session';

export type Answer = { data: unknown; error?: undefined } | { data?: undefined; error: Failure };
export interface Call extends FetchArgs {
  headers?: Record<string, string | undefined>;
}

const TIMEOUT_MS = 30_000;
const MAX_RETRIES = 3;
/** A phone may freeze a page between two tries, and wake it hours later. */
const LAST_RETRY_MS = 2 * 60_000;
const PASSING: FailureCode[] = ['network_error', 'service_unavailable', 'idempotency_key_in_use'];

const fetchQuery = fetchBaseQuery({ timeout: TIMEOUT_MS });

interface KeyWatcher {
  onSending: () => void;
  /** A try may have taken effect, whatever a later one is told. */
  onDoubt: () => void;
}

const watchers = new Map<string | undefined, KeyWatcher>();

/** Reports the tries that carry `key`, of which there are none if the route takes no key. */
export function watchKey(key: string, watcher: KeyWatcher): () => void {
  watchers.set(key, watcher);
  return () => watchers.delete(key);
}

async function sendPlain(call: Call, api: BaseQueryApi) {
  const reply = await fetchQuery(call, api, {});
  followServerClock(reply.meta?.response);
  return reply;
}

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
  const watcher = watchers.get(call.headers?.['Idempotency-Key']);
  const startedAtMs = Date.now();
  const { userId } = selectSession(api.getState());
  for (let retries = 0; ; retries++) {
    watcher?.onSending();
    const { data, error } = await (isUpload(call)
      ? sendUpload(call, api.signal)
      : sendPlain(call, api));
    if (!error) return { data };
    const failure = failureOf(error);
    if (isInconclusive(failure)) watcher?.onDoubt();
    const isWorthRetrying = mayRepeat && PASSING.includes(failure.code) && !api.signal.aborted;
    if (!isWorthRetrying || retries === MAX_RETRIES) return { error: failure };
    await backOff(retries);
    const hasUserLeft = Boolean(userId) && selectSession(api.getState()).userId !== userId;
    if (hasUserLeft || (watcher && Date.now() - startedAtMs > LAST_RETRY_MS))
      return { error: failure };
  }
}
