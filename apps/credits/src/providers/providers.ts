import { Injectable } from '@nestjs/common';
import type { PaymentMethod } from '@sanaga/contracts';
import { MtnConfig, MtnDisbursementConfig } from './mtn/mtn.config.js';
import { MtnProvider } from './mtn/mtn.js';
import { OrangeConfig } from './orange/orange.config.js';
import { OrangeProvider } from './orange/orange.js';
import { loadProviderConfig } from './provider-config.js';
import type { PaymentProvider } from './provider.js';
import { StripeConfig } from './stripe/stripe.config.js';
import { StripeProvider } from './stripe/stripe.js';

/** The providers that the settings switch on. */
@Injectable()
export class Providers {
  readonly stripe: StripeProvider | null;
  private readonly byMethod: Record<PaymentMethod, PaymentProvider | null>;

  constructor() {
    const stripe = loadProviderConfig(StripeConfig, 'STRIPE_');
    const mtn = loadProviderConfig(MtnConfig, 'MTN_');
    const disbursement = loadProviderConfig(MtnDisbursementConfig, 'MTN_DISBURSEMENT_');
    const orange = loadProviderConfig(OrangeConfig, 'ORANGE_');
    this.stripe = stripe && new StripeProvider(stripe);
    this.byMethod = {
      card: this.stripe,
      mtn_mobile_money: mtn && new MtnProvider(mtn, disbursement),
      orange_money: orange && new OrangeProvider(orange),
      transfer: null,
    };
  }

  of(method: PaymentMethod): PaymentProvider | null {
    return this.byMethod[method];
  }
}
