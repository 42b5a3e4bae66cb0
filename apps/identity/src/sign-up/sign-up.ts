import { Controller } from '@nestjs/common';
import { invalid, signUp, type ById, type InputOf } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { Accounts } from '../accounts/accounts.js';
import { acceptCurrentVersions } from '../legal/acceptances.js';
import { Links } from '../links/links.js';
import { Passwords } from '../passwords/passwords.js';

@Controller()
export class SignUp {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly passwords: Passwords,
    private readonly links: Links,
  ) {}

  @Handles(signUp)
  async signUp({ email, password, language, ...ticked }: InputOf<typeof signUp>): Promise<ById> {
    if (!ticked.acceptTerms) throw invalid({ acceptTerms: { code: 'required' } });
    if (!ticked.acceptPrivacy) throw invalid({ acceptPrivacy: { code: 'required' } });
    const passwordHash = await this.passwords.hashNew(password, 'password');
    return this.database.transaction(async (tx) => {
      const account = await this.accounts.create(tx, { email, passwordHash, language });
      await acceptCurrentVersions(tx, account.id, account.createdAt);
      await this.links.mail(tx, account, 'verify_email');
      return { id: account.id };
    });
  }
}
