import { Controller } from '@nestjs/common';
import { Refusal, signIn, type Grant, type InputOf } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { Account } from '../accounts/account.entity.js';
import { Accounts } from '../accounts/accounts.js';
import { twinsOf } from '../accounts/email-twin.entity.js';
import { Passwords } from '../passwords/passwords.js';
import { KnownDevices } from '../throttling/known-devices.js';
import { Throttle } from '../throttling/throttle.js';
import { SignIns } from './sign-ins.js';

@Controller()
export class SignInWithPassword {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly passwords: Passwords,
    private readonly signIns: SignIns,
    private readonly throttle: Throttle,
    private readonly devices: KnownDevices,
  ) {}

  @Handles(signIn)
  async signIn({ email, password, client, ...device }: InputOf<typeof signIn>): Promise<Grant> {
    const holder = await this.database.manager.findOneBy(Account, { email });
    const subject = this.devices.subjectOf(email, holder, device);
    await this.throttle.count(this.database.manager, 'password', subject);
    const checked = await this.accountWith(password, holder, email);

    return this.database.transaction(async (tx) => {
      const account = await this.accounts.lock(tx, checked.id);
      // The password may have been changed while it was being checked.
      if (account.passwordHash !== checked.passwordHash) throw new Refusal('invalid_credentials');
      await this.throttle.forgive(tx, 'password', subject);
      return this.signIns.begin(tx, account, client);
    });
  }

  private async accountWith(
    password: string,
    holder: Account | null,
    email: string,
  ): Promise<Account> {
    const matches = await this.passwords.matches(password, holder?.passwordHash);
    if (holder && matches) return holder;
    for (const twin of await twinsOf(this.database.manager, email)) {
      if (await this.passwords.matches(password, twin.passwordHash)) return twin;
    }
    throw new Refusal('invalid_credentials');
  }
}
