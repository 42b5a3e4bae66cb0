import { Controller } from '@nestjs/common';
import {
  accountChanged,
  writePastAccounts,
  type InputOf,
  type PastPerson,
  type ReplyOf,
} from '@sanaga/contracts';
import { Batch } from '@sanaga/history';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { Account } from '../accounts/account.entity.js';
import { ACCOUNT_DEFAULTS, newsOf } from '../accounts/accounts.js';
import { LegalAcceptanceRow } from '../legal/legal-acceptance.entity.js';
import { LegalDocumentRow } from '../legal/legal-document.entity.js';
import { Passwords } from '../passwords/passwords.js';

function toAccount(person: PastPerson, passwordHash: string): Account {
  const { country, standing, joinedAtMs, ...details } = person;
  const createdAt = new Date(joinedAtMs);
  return {
    ...ACCOUNT_DEFAULTS,
    ...details,
    passwordHash,
    countryOfResidence: country,
    whatsappNumber: person.phone,
    emailVerifiedAt: standing === 'unverified' ? null : createdAt,
    suspendedAt: standing === 'suspended' ? createdAt : null,
    verificationResentAt: null,
    googleSubject: null,
    dateOfBirth: null,
    nationality: null,
    avatarKey: null,
    createdAt,
  };
}

@Controller()
export class WritePastAccounts {
  private last?: { password: string; hash: string };

  constructor(
    private readonly database: Database,
    private readonly passwords: Passwords,
  ) {}

  @Handles(writePastAccounts)
  async write({
    people,
    password,
  }: InputOf<typeof writePastAccounts>): Promise<ReplyOf<typeof writePastAccounts>> {
    if (this.last?.password !== password) {
      this.last = { password, hash: await this.passwords.hashNew(password, 'password') };
    }
    const passwordHash = this.last.hash;
    const documents = await this.database.manager.findBy(LegalDocumentRow, { isActive: true });
    const batch = new Batch();
    const accounts = people.map((person) => {
      const account = toAccount(person, passwordHash);
      const { id: userId, createdAt: at } = account;
      batch.add(Account, account);
      for (const { id: documentId } of documents) {
        batch.add(LegalAcceptanceRow, { userId, documentId, acceptedAt: at });
      }
      return batch.record(accountChanged, newsOf(account), { at });
    });
    await this.database.transaction((tx) => batch.save(tx));
    return { accounts };
  }
}
