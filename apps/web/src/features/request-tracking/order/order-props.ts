import type { OrderDetails } from '../../../api/api.generated';

export interface OrderProps {
  order: OrderDetails;
}
