import { Controller } from '@nestjs/common';
import {
  listPaymentMethods,
  listWaysToPay,
  PAYMENT_METHODS,
  type PaymentMethod,
  type PaymentMethods,
  type ReplyOf,
} from '@sanaga/contracts';
import { MOBILE_PROVIDERS } from '@sanaga/domain';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { readDepositNumbers } from '../settings/platform-number.entity.js';
import { Providers } from './providers.js';

@Controller()
export class ListPaymentMethods {
  constructor(
    private readonly providers: Providers,
    private readonly database: Database,
  ) {}

  @Handles(listPaymentMethods)
  list(): Promise<PaymentMethods> {
    const { providers } = this;
    return Promise.resolve({
      forPayments: this.methodsForPayments(),
      forTopUps: MOBILE_PROVIDERS.filter((each) => providers.of(each)),
      forPayouts: MOBILE_PROVIDERS.filter((each) => providers.of(each)?.payouts),
    });
  }

  @Handles(listWaysToPay)
  async listWaysToPay(): Promise<ReplyOf<typeof listWaysToPay>> {
    const depositNumbers = await readDepositNumbers(this.database.manager);
    return { methods: this.methodsForPayments(), depositNumbers };
  }

  private methodsForPayments(): PaymentMethod[] {
    return PAYMENT_METHODS.filter((each) => each === 'transfer' || this.providers.of(each));
  }
}
