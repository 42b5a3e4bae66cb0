import { isProduction, loadConfig, SetupError, UrlSetting } from '@sanaga/service-kit';
import { IsNotEmpty } from 'class-validator';

const TWILIO_API = 'https://api.twilio.com';

export class TwilioConfig {
  @IsNotEmpty() TWILIO_ACCOUNT_SID!: string;
  @IsNotEmpty() TWILIO_AUTH_TOKEN!: string;
  /** A number, or a registered sender name. */
  @IsNotEmpty() TWILIO_FROM!: string;
  @UrlSetting('http', 'https') TWILIO_BASE_URL = TWILIO_API;
}

const isTwilio = (url: string): boolean => /^https:\/\/([\w-]+\.)+twilio\.com\/?$/.test(url);

/** SMS is off, and this is null, until one of its settings is given. Then all must be. */
export function loadTwilioConfig(environment = process.env): TwilioConfig | null {
  const { TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN, TWILIO_FROM } = environment;
  if (![TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN, TWILIO_FROM].some(Boolean)) return null;
  const config = loadConfig(TwilioConfig, environment);
  if (isProduction(environment) && !isTwilio(config.TWILIO_BASE_URL)) {
    throw new SetupError('TWILIO_BASE_URL is not Twilio’s, and production mode refuses a sandbox');
  }
  return config;
}
