import type { OrderDetails, Payment, ProviderMethod } from '@sanaga/contracts';
import { newCustomer } from './accounts.js';
import { answerProvider, becomes, startPayment } from './providers.js';
import { birthOrder } from './sale.js';

/** A new customer's unpaid order of a 25,000 XAF certificate from each town, as scans or to France. */
export async function orderCertificates(towns: string[], method: 'digital' | 'courier') {
  const customer = await newCustomer();
  const { shippingAddress: address, ...document } = await birthOrder(customer);
  const order = await customer.post<OrderDetails>('/orders', {
    documents: towns.map((town) => ({ ...document, town })),
    delivery: method === 'courier' ? { method, address } : { method },
  });
  return { customer, order, address, path: `/orders/${order.id}` };
}

/** The same, held in escrow after the customer's payment through a provider. */
export async function certificatesPaidThrough(
  provider: ProviderMethod,
  towns: string[],
  method: 'digital' | 'courier' = 'digital',
) {
  const { customer, order: unpaid, address, path } = await orderCertificates(towns, method);
  await answerProvider(await startPayment(customer, unpaid, provider));
  const order = await becomes<OrderDetails>(customer, path, { paymentStatus: 'held' });
  const payment = await becomes<Payment>(customer, `${path}/payments`, { status: 'approved' });
  return { customer, order, payment, address, path };
}
