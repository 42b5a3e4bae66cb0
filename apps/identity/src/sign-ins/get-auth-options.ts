import { Controller } from '@nestjs/common';
import { getAuthOptions, type AuthOptions } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { IdentityConfig } from '../identity.config.js';

@Controller()
export class GetAuthOptions {
  constructor(private readonly config: IdentityConfig) {}

  @Handles(getAuthOptions)
  get(): Promise<AuthOptions> {
    return Promise.resolve({
      googleEnabled: !!this.config.GOOGLE_CLIENT_ID,
      smsEnabled: this.config.SMS_FACTORS === 'on',
      passwordMinLength: this.config.PASSWORD_MIN_LENGTH,
    });
  }
}
