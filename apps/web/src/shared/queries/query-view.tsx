import type { ReactNode } from 'react';
import { toFailure } from '../../api/failure';
import { LoadFailure, Loading } from './query-states';

interface QueryViewProps<Data> {
  query: { currentData?: Data; error?: unknown; isFetching: boolean; refetch: () => unknown };
  failureTitle?: string;
  /** Shown in place of the error when the answer is 404. */
  notFound?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** What was loaded stays on screen through an outage, but not once the server refuses it. */
export function QueryView<Data>({ query, failureTitle, notFound, children }: QueryViewProps<Data>) {
  const { currentData, error, isFetching, refetch } = query;
  const status = error ? toFailure(error).status : undefined;
  const isRefused = status === 403 || status === 404;

  if (currentData !== undefined && !isRefused) return children(currentData);
  if (status === 404 && notFound) return notFound;
  if (!error || isFetching) return <Loading />;
  return <LoadFailure error={error} onRetry={refetch} title={failureTitle} />;
}
