import type { RequestDetails, WaitKind } from '../../api/api.generated';

/** The deadline of one of a request's waits, while it lasts. */
export const dueAtOf = ({ waits }: RequestDetails, kind: WaitKind): string | undefined =>
  waits.find((wait) => wait.kind === kind)?.dueAt;
