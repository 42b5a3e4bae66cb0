import { UrlSetting } from '@sanaga/service-kit';
import { IsNotEmpty } from 'class-validator';
import { ProviderConfig } from '../provider-config.js';

export class MtnConfig extends ProviderConfig {
  @UrlSetting('http', 'https') MTN_BASE_URL = 'https://proxy.momoapi.mtn.com';
  @IsNotEmpty() MTN_TARGET_ENVIRONMENT = 'mtncameroon';
  @IsNotEmpty() MTN_COLLECTION_SUBSCRIPTION_KEY!: string;
  @IsNotEmpty() MTN_COLLECTION_API_USER!: string;
  @IsNotEmpty() MTN_COLLECTION_API_KEY!: string;

  isLive(): boolean {
    const isMtn = /^https:\/\/([\w-]+\.)+mtn\.(com|cm)\/?$/.test(this.MTN_BASE_URL);
    return isMtn && !/sandbox/i.test(this.MTN_BASE_URL + this.MTN_TARGET_ENVIRONMENT);
  }
}

/** MTN sells sending money as a product of its own. */
export class MtnDisbursementConfig extends MtnConfig {
  @IsNotEmpty() MTN_DISBURSEMENT_SUBSCRIPTION_KEY!: string;
  @IsNotEmpty() MTN_DISBURSEMENT_API_USER!: string;
  @IsNotEmpty() MTN_DISBURSEMENT_API_KEY!: string;
}
