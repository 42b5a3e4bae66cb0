import { Injectable } from '@nestjs/common';
import { Refusal, type GoogleStart } from '@sanaga/contracts';
import { Clock, FOR_UPDATE, type Transaction } from '@sanaga/service-kit';
import { Account } from '../accounts/account.entity.js';
import { Accounts } from '../accounts/accounts.js';
import { acceptCurrentVersions } from '../legal/acceptances.js';
import { Links } from '../links/links.js';
import { SignIns } from '../sign-ins/sign-ins.js';
import type { GooglePerson } from './google-person.js';

/** Decides which account a Google identity opens. */
@Injectable()
export class GoogleAccounts {
  constructor(
    private readonly accounts: Accounts,
    private readonly links: Links,
    private readonly signIns: SignIns,
    private readonly clock: Clock,
  ) {}

  /** Returns the account locked. */
  async open(tx: Transaction, person: GooglePerson, choices: GoogleStart): Promise<Account> {
    const lockedBy = (where: { googleSubject: string } | { email: string }) =>
      tx.findOne(Account, { where, ...FOR_UPDATE });
    const linked = await lockedBy({ googleSubject: person.subject });
    if (linked) return linked;
    const namesake = await lockedBy({ email: person.email });
    return namesake ? this.link(tx, namesake, person) : this.create(tx, person, choices);
  }

  private async link(tx: Transaction, account: Account, person: GooglePerson): Promise<Account> {
    const { subject: googleSubject, firstName, lastName } = person;
    const isLinkedToAnother = account.googleSubject && account.emailVerifiedAt;
    if (!person.ownsEmail || isLinkedToAnother) throw new Refusal('account_exists');
    if (account.emailVerifiedAt) return this.accounts.change(tx, account, { googleSubject });

    // Anyone could have registered this address, so every way in that they set up is removed.
    // There is no second factor to remove: adding one takes a verified address.
    await this.signIns.end(tx, account.id);
    await this.links.withdraw(tx, account, ['change_email', 'reset_password']);
    return this.accounts.change(tx, account, {
      googleSubject,
      passwordHash: null,
      emailVerifiedAt: this.clock.now(),
      firstName,
      lastName,
      hasSingleName: false,
    });
  }

  private async create(
    tx: Transaction,
    person: GooglePerson,
    choices: GoogleStart,
  ): Promise<Account> {
    if (!choices.acceptTerms || !choices.acceptPrivacy)
      throw new Refusal('legal_acceptance_required');
    const { subject: googleSubject, ownsEmail, ...identity } = person;
    const now = this.clock.now();
    const account = await this.accounts.create(tx, {
      ...identity,
      googleSubject,
      emailVerifiedAt: ownsEmail ? now : null,
      language: choices.language,
    });
    await acceptCurrentVersions(tx, account.id, now);
    if (!ownsEmail) await this.links.mail(tx, account, 'verify_email');
    return account;
  }
}
