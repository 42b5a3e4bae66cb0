import { UrlSetting } from '@sanaga/service-kit';
import { IsNotEmpty } from 'class-validator';
import { ProviderConfig } from '../provider-config.js';

const STRIPE_API = 'https://api.stripe.com';

export class StripeConfig extends ProviderConfig {
  @IsNotEmpty() STRIPE_SECRET_KEY!: string;
  @IsNotEmpty() STRIPE_WEBHOOK_SECRET!: string;
  @UrlSetting('http', 'https') STRIPE_BASE_URL = STRIPE_API;

  isLive(): boolean {
    return this.STRIPE_BASE_URL === STRIPE_API && /^[sr]k_live_/.test(this.STRIPE_SECRET_KEY);
  }
}
