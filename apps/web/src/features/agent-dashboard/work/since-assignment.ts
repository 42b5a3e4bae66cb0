import type { HistoryEntry, RequestChange, RequestDetails } from '../../../api/api.generated';

/** The times that one of `changes` has happened since the present agent took the request. */
export const sinceAssignment = (
  { history }: RequestDetails,
  ...changes: RequestChange[]
): HistoryEntry[] =>
  history
    .slice(history.findLastIndex(({ change }) => change === 'assigned') + 1)
    .filter(({ change }) => changes.includes(change));
