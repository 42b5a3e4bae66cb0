import { found, Refusal, type Bill, type NewPayment } from '@sanaga/contracts';
import { isOpen } from '../lifecycle/money/bill.entity.js';
import { orderBillOf, type Order } from '../lifecycle/order.js';

/** The order's own bill, or one of its supplements, as `credits` needs to know it. */
export function billToPay(order: Order, supplementId: string | null): Bill {
  const bill = supplementId
    ? found(order.bills.find(({ id, amendment }) => id === supplementId && amendment))
    : orderBillOf(order);
  const isOver = order.requests.every(({ status }) => ['cancelled', 'rejected'].includes(status));
  return {
    id: bill.id,
    requestId: order.id,
    customerId: order.customerId,
    totalCents: bill.amountCents,
    isPayable: bill.status === 'due',
    isCalledOff: isOver || (!isOpen(bill) && bill.status !== 'paid'),
  };
}

/** Nobody is charged another amount than the one on their screen. */
export function requireQuoted({ totalCents }: Bill, { quotedTotalCents }: NewPayment): void {
  if ((quotedTotalCents ?? totalCents) !== totalCents) throw new Refusal('total_changed');
}
