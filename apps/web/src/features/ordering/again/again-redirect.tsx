import { Navigate, useSearchParams } from 'react-router-dom';
import { useGetOrderQuery } from '../../../api/api.generated';
import { QueryView } from '../../../shared/queries/query-view';

/** Leads from `/request/new?again=` to the form, whose address names a document type. */
export function AgainRedirect({ orderId }: { orderId: string }) {
  const [params] = useSearchParams();
  const order = useGetOrderQuery({ id: orderId });
  return (
    <QueryView query={order}>
      {({ requests: [first] }) => {
        const typeId = encodeURIComponent(params.get('type') ?? first?.documentType.id ?? '');
        return <Navigate to={`/request/new/${typeId}?${params.toString()}`} replace />;
      }}
    </QueryView>
  );
}
