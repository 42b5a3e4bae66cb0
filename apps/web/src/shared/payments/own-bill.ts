import { api } from '../../api/api.generated';

const { endpoints } = api;

export const BILL_CALLS = {
  order: {
    pay: endpoints.payOrder,
    share: endpoints.createOrderLink,
    withdraw: endpoints.withdrawOrderLink,
  },
  supplement: {
    pay: endpoints.paySupplement,
    share: endpoints.createSupplementLink,
    withdraw: endpoints.withdrawSupplementLink,
  },
};

/** What a customer has to pay: an order's price, or a supplement. */
export interface OwnBill {
  kind: keyof typeof BILL_CALLS;
  id: string;
  amountCents: number;
  linkToken: string | null;
}
