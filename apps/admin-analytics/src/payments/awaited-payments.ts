import { In, type EntityManager } from 'typeorm';
import { orderIdOf, Request } from '../requests/request.entity.js';
import type { Payment } from './incoming-payment.entity.js';
import { SupplementCopy } from './supplement.entity.js';

const awaitsPayment = ({ status, paymentStatus }: Request): boolean =>
  status === 'pending' && paymentStatus === 'unpaid';

/** The payments whose supplement is still due, or whose order is still unpaid and open. */
export async function awaitedAmong(
  manager: EntityManager,
  payments: Payment[],
): Promise<Payment[]> {
  const orderIds = In(payments.map(({ requestId }) => requestId));
  const requests = await manager.findBy(Request, [{ id: orderIds }, { orderId: orderIds }]);
  const supplements = await manager.findBy(SupplementCopy, {
    id: In(payments.flatMap(({ billId }) => billId ?? [])),
  });
  return payments.filter(({ requestId, billId }) => {
    const supplement = supplements.find(({ id }) => id === billId);
    if (supplement) return supplement.status === 'due';
    const ordered = requests.filter((request) => orderIdOf(request) === requestId);
    // The payment's event can arrive before those of its order.
    return ordered.length === 0 || ordered.some(awaitsPayment);
  });
}
