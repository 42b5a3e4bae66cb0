import type { Message, RequestChange, RequestDetails } from '../../../api/api.generated';

/** What was said when one of `changes` last happened. */
export const lastNote = (
  { history }: RequestDetails,
  ...changes: RequestChange[]
): Message | undefined =>
  history.findLast(({ change }) => changes.includes(change))?.message ?? undefined;
