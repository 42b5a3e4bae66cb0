import { historyCall } from './history-call.js';

/** The services whose tables grow with the number of requests. */
export type BulkLoadedService = 'requests' | 'credits' | 'admin-analytics';

const WHOLE_TABLE_TIMEOUT_MS = 3_600_000;

/** Drops indexes and foreign keys, and counts all that wait to be made again. */
export const beginBulkLoadOf = (service: BulkLoadedService) =>
  historyCall<null, { postponed: number }>(`${service}.begin-bulk-load`, WHOLE_TABLE_TIMEOUT_MS);

/** Makes one of them again. Calls that overlap each take another. */
export const redoPostponedOf = (service: BulkLoadedService) =>
  historyCall<null, { wasAnyLeft: boolean }>(`${service}.redo-postponed`, WHOLE_TABLE_TIMEOUT_MS);

/** Makes any that are left, and vacuums and analyses every table. */
export const endBulkLoadOf = (service: BulkLoadedService) =>
  historyCall<null>(`${service}.end-bulk-load`, WHOLE_TABLE_TIMEOUT_MS);

/** Does now what the hourly job would: adds the new ledger entries to their days' totals. */
export const sumPastDays = historyCall<null>('credits.sum-past-days', WHOLE_TABLE_TIMEOUT_MS);
