import { useListOrdersQuery, type OrderSummary } from '../../api/api.generated';

/** Of the customer's newest open orders, those that wait for them. */
export function useWaitingOrders(): OrderSummary[] {
  const { data } = useListOrdersQuery({ onlyOpen: true });
  return data?.items.filter(({ tasks }) => tasks.length > 0) ?? [];
}
