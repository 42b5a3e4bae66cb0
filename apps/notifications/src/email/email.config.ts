import { UrlSetting } from '@sanaga/service-kit';
import { Contains } from 'class-validator';

export class EmailConfig {
  @UrlSetting('smtp', 'smtps') SMTP_URL!: string;
  /** An address, with or without a name: `Sanaga <no-reply@example.com>`. */
  @Contains('@') MAIL_FROM!: string;
  /** Where the links lead. */
  @UrlSetting('http', 'https') PUBLIC_URL!: string;
}
