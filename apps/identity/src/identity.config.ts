import { SecretSetting, UrlSetting } from '@sanaga/service-kit';
import { IsInt, Max, Min } from 'class-validator';

export class IdentityConfig {
  @UrlSetting('http', 'https') PUBLIC_URL!: string;
  /** Seals signing keys and authenticator secrets. Changing it makes them unreadable. */
  @SecretSetting() IDENTITY_SECRET!: string;
  @Max(64) @Min(6) @IsInt() PASSWORD_MIN_LENGTH: number = 6;
}
