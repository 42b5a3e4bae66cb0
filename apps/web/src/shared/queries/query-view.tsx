import type { ReactNode } from 'react';
import { toFailure } from '../../api/failure';
import { LoadFailure, Loading } from './query-states';

export interface QueryState {
  currentData?: unknown;
  error?: unknown;
  isFetching: boolean;
  refetch: () => unknown;
}

interface QueryViewProps<Query extends QueryState> {
  query: Query;
  failureTitle?: string;
  /** Shown in place of the error when the answer is 404. */
  notFound?: ReactNode;
  children: (data: NonNullable<Query['currentData']>) => ReactNode;
}

/** What was loaded stays on screen through an outage, but not once the server refuses it. */
export function QueryView<Query extends QueryState>({
  query,
  failureTitle,
  notFound,
  children,
}: QueryViewProps<Query>) {
  const { error, isFetching, refetch } = query;
  const currentData: Query['currentData'] = query.currentData;
  const status = error ? toFailure(error).status : undefined;
  const isRefused = status === 403 || status === 404;

  if (currentData != null && !isRefused) return children(currentData);
  if (status === 404 && notFound) return notFound;
  if (!error || isFetching) return <Loading />;
  return <LoadFailure error={error} onRetry={refetch} title={failureTitle} />;
}
