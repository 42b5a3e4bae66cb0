import { Injectable } from '@nestjs/common';
import {
  emailChangeRequested,
  emailVerificationRequested,
  passwordResetRequested,
  Refusal,
  type LinkPurpose,
} from '@sanaga/contracts';
import { HOUR_MS } from '@sanaga/domain';
import { EventSecrets, Outbox } from '@sanaga/messaging';
import { Clock, type Transaction } from '@sanaga/service-kit';
import { In, MoreThan } from 'typeorm';
import type { Account } from '../accounts/account.entity.js';
import { Accounts } from '../accounts/accounts.js';
import { noticeTo } from '../accounts/notice.js';
import { hashOf, newToken } from '../identity-secrets.js';
import { Link } from './link.entity.js';

export interface FollowedLink {
  account: Account;
  email: string;
}

const PURPOSES = {
  verify_email: { event: emailVerificationRequested, lastsMs: 72 * HOUR_MS },
  reset_password: { event: passwordResetRequested, lastsMs: HOUR_MS },
  change_email: { event: emailChangeRequested, lastsMs: 24 * HOUR_MS },
};

/** Whether following the link again would change nothing. A reset link is deleted once used. */
export const isDone = (purpose: LinkPurpose, { account, email }: FollowedLink): boolean =>
  purpose !== 'reset_password' && account.email === email && !!account.emailVerifiedAt;

@Injectable()
export class Links {
  constructor(
    private readonly accounts: Accounts,
    private readonly outbox: Outbox,
    private readonly secrets: EventSecrets,
    private readonly clock: Clock,
  ) {}

  /** Earlier links stay valid, because mail arrives late and out of order. */
  async mail(
    tx: Transaction,
    account: Account,
    purpose: LinkPurpose,
    email = account.email,
  ): Promise<void> {
    const { event, lastsMs } = PURPOSES[purpose];
    const token = newToken();
    const expiresAt = new Date(this.clock.now().getTime() + lastsMs);
    const link: Link = { tokenHash: hashOf(token), userId: account.id, purpose, email, expiresAt };
    await tx.insert(Link, link);
    const sealedToken = await this.secrets.seal(token);
    const notice = noticeTo(
      account,
      { expiresAt: expiresAt.toISOString() },
      { email, sealedToken },
    );
    await this.outbox.record(tx, event, notice);
  }

  async withdraw(tx: Transaction, account: Account, purposes: LinkPurpose[]): Promise<void> {
    await tx.delete(Link, { userId: account.id, purpose: In(purposes) });
  }

  /** Returns the link's address and its account, locked. */
  async follow(tx: Transaction, purpose: LinkPurpose, token: string): Promise<FollowedLink> {
    const where = { tokenHash: hashOf(token), purpose, expiresAt: MoreThan(this.clock.now()) };
    const link = await tx.findOneBy(Link, where);
    if (!link) throw new Refusal('link_invalid');
    const account = await this.accounts.lock(tx, link.userId);
    // It may have been withdrawn while we waited for the lock.
    if (!(await tx.existsBy(Link, where))) throw new Refusal('link_invalid');
    return { account, email: link.email };
  }
}
