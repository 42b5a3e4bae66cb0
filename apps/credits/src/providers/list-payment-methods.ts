import { Controller } from '@nestjs/common';
import { listPaymentMethods, PAYMENT_METHODS, type PaymentMethods } from '@sanaga/contracts';
import { MOBILE_PROVIDERS } from '@sanaga/domain';
import { Handles } from '@sanaga/messaging';
import { Providers } from './providers.js';

@Controller()
export class ListPaymentMethods {
  constructor(private readonly providers: Providers) {}

  @Handles(listPaymentMethods)
  list(): Promise<PaymentMethods> {
    const { providers } = this;
    return Promise.resolve({
      forPayments: PAYMENT_METHODS.filter((each) => each === 'transfer' || providers.of(each)),
      forTopUps: MOBILE_PROVIDERS.filter((each) => providers.of(each)),
      forPayouts: MOBILE_PROVIDERS.filter((each) => providers.of(each)?.payouts),
    });
  }
}
