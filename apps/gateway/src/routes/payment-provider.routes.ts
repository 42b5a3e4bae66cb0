import { listPaymentMethods } from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes()
export class PaymentProviderRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'payment-methods', listPaymentMethods)
  listPaymentMethods() {
    return this.bus.call(listPaymentMethods, null);
  }
}
