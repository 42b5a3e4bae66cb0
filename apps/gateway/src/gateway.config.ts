import { isProduction, PortSetting, UrlSetting } from '@sanaga/service-kit';
import { IsIn, IsInt, IsOptional, IsString, Min } from 'class-validator';

export class GatewayConfig {
  @PortSetting() PORT: number = 8080;
  @UrlSetting('http', 'https') PUBLIC_URL!: string;
  /** The web app's build. Without it, only the API is served. */
  @IsOptional() @IsString() WEB_ROOT?: string;
  /** How many proxies stand in front, and so how much of `X-Forwarded-For` to believe. */
  @Min(0) @IsInt() TRUSTED_PROXIES: number = 0;

  @IsIn(isProduction() ? ['on'] : ['on', 'off'], {
    message: 'RATE_LIMITS must be on, or off outside production mode',
  })
  RATE_LIMITS = 'on';
}
