import type { ComponentType } from 'react';
import { useGetRequestQuery } from '../../../api/api.generated';
import { QueryView } from '../../../shared/queries/query-view';
import type { RequestProps } from '../../../shared/request-detail/reader';

/** Loads a request's details, which an order does not carry, for a part of the request's own page. */
export function WithRequest({ id, show: Part }: { id: string; show: ComponentType<RequestProps> }) {
  const query = useGetRequestQuery({ id });
  return <QueryView query={query}>{(request) => <Part request={request} />}</QueryView>;
}
