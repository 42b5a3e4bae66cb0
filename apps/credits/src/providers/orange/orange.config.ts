import { UrlSetting } from '@sanaga/service-kit';
import { IsIn, IsNotEmpty } from 'class-validator';
import { ProviderConfig } from '../provider-config.js';

const ORANGE_API = 'https://api.orange.com';

export class OrangeConfig extends ProviderConfig {
  @UrlSetting('http', 'https') ORANGE_BASE_URL = ORANGE_API;
  /** `dev` is Orange's own sandbox. */
  @IsIn(['cm', 'dev']) ORANGE_ENVIRONMENT = 'cm';
  @IsNotEmpty() ORANGE_CLIENT_ID!: string;
  @IsNotEmpty() ORANGE_CLIENT_SECRET!: string;
  @IsNotEmpty() ORANGE_MERCHANT_KEY!: string;

  isLive(): boolean {
    return this.ORANGE_BASE_URL === ORANGE_API && this.ORANGE_ENVIRONMENT === 'cm';
  }
}
