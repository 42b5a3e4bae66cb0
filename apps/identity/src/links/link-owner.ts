import { Injectable } from '@nestjs/common';
import { Refusal, type LinkProof, type LinkPurpose } from '@sanaga/contracts';
import { Clock, Database, type Transaction } from '@sanaga/service-kit';
import { MoreThan } from 'typeorm';
import type { Account } from '../accounts/account.entity.js';
import { AccessTokens } from '../keys/access-tokens.js';
import { Passwords } from '../passwords/passwords.js';
import { SignIn } from '../sign-ins/sign-in.entity.js';
import { Throttle } from '../throttling/throttle.js';
import { isDone, Links, type FollowedLink } from './links.js';

type Proof = LinkProof & { accessToken: string };

/**
 * Anyone can have a link sent to any address, so whoever opens it must also show that the account
 * is theirs. Otherwise one click would give a stranger's account a verified address.
 */
@Injectable()
export class LinkOwner {
  constructor(
    private readonly database: Database,
    private readonly links: Links,
    private readonly accessTokens: AccessTokens,
    private readonly passwords: Passwords,
    private readonly throttle: Throttle,
    private readonly clock: Clock,
  ) {}

  /** Runs `change` on the locked account, unless the link has already done its work. */
  async confirmThen(
    purpose: LinkPurpose,
    proof: Proof,
    change: (tx: Transaction, link: FollowedLink, signInId?: string) => Promise<unknown>,
  ): Promise<{ userId: string }> {
    const follow = (tx: Transaction) => this.links.follow(tx, purpose, proof.token);
    const seen = await this.database.transaction(follow);
    const userId = seen.account.id;
    if (isDone(purpose, seen)) return { userId };

    const signInId = await this.signInOf(userId, proof);
    if (!signInId) await this.checkPassword(seen.account, proof);
    await this.database.transaction(async (tx) => {
      const link = await follow(tx);
      if (isDone(purpose, link)) return;
      // The account may have changed hands while the proof was being checked.
      const stillHolds = signInId
        ? await tx.existsBy(SignIn, { id: signInId })
        : link.account.passwordHash === seen.account.passwordHash;
      if (!stillHolds) throw new Refusal('link_needs_owner');
      await change(tx, link, signInId);
    });
    return { userId };
  }

  private async signInOf(userId: string, proof: Proof): Promise<string | undefined> {
    if (!proof.accessToken) return undefined;
    const { manager } = this.database;
    const claims = await this.accessTokens.read(manager, proof.accessToken);
    // This refusal has a browser renew its expired token and try again.
    if (!claims) throw new Refusal('unauthenticated');
    const live = { id: claims.sid, userId, expiresAt: MoreThan(this.clock.now()) };
    return (await manager.existsBy(SignIn, live)) ? claims.sid : undefined;
  }

  private async checkPassword(account: Account, { password, token }: Proof): Promise<void> {
    if (!password) throw new Refusal('link_needs_owner');
    await this.throttle.count(this.database.manager, 'currentPassword', token);
    const matches = await this.passwords.matches(password, account.passwordHash);
    if (!matches) throw new Refusal('current_password_incorrect');
  }
}
