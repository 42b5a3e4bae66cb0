import type { EarlierDetails } from '../../../api/api.generated';
import type { OrderProps, OrderValues } from '../order/order-values';

export interface StepProps extends OrderProps {
  earlier: EarlierDetails;
  /** For a change that is no one field's, such as another document. */
  onChange: (order: OrderValues) => void;
}

/** Ordering does not wait for the earlier details, which only save typing. */
export const NOTHING_EARLIER: EarlierDetails = { addresses: [], people: [], files: [] };
