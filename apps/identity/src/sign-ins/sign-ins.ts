import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { newSignInNoticed, Refusal, type Client, type Grant } from '@sanaga/contracts';
import { HOUR_MS, MINUTE_MS } from '@sanaga/domain';
import { Live, Outbox } from '@sanaga/messaging';
import { Clock, type Transaction } from '@sanaga/service-kit';
import Bowser from 'bowser';
import { MoreThan, type FindOptionsWhere } from 'typeorm';
import type { Account } from '../accounts/account.entity.js';
import { Accounts } from '../accounts/accounts.js';
import { noticeTo } from '../accounts/notice.js';
import { hashOf } from '../identity-secrets.js';
import { AccessTokens } from '../keys/access-tokens.js';
import { Profiles } from '../profile/profiles.js';
import { hasSecondFactor } from '../second-factors/confirmed-factors.js';
import { KnownDevices } from '../throttling/known-devices.js';
import { RefreshToken } from './refresh-token.entity.js';
import { issueRefreshToken, rotateRefreshToken } from './refresh-tokens.js';
import { SignIn } from './sign-in.entity.js';

export interface HeldSignIn {
  account: Account;
  signIn: SignIn;
  token: RefreshToken;
}

function deviceOf(userAgent: string): string | null {
  if (!userAgent) return null;
  const { browser, os } = Bowser.parse(userAgent);
  // An unknown browser's name is the sender's own text, which must not reach a security email.
  const knownBrowser = Object.values(Bowser.BROWSER_MAP).find((name) => name === browser.name);
  return [knownBrowser, os.name].filter(Boolean).join(', ') || null;
}

const SECOND_FACTOR_WAIT_MS = 10 * MINUTE_MS;

const timeoutFrom = (start: Date, { sessionTimeout }: Account): Date =>
  new Date(start.getTime() + sessionTimeout * HOUR_MS);

@Injectable()
export class SignIns {
  constructor(
    private readonly accounts: Accounts,
    private readonly accessTokens: AccessTokens,
    private readonly profiles: Profiles,
    private readonly devices: KnownDevices,
    private readonly outbox: Outbox,
    private readonly live: Live,
    private readonly clock: Clock,
  ) {}

  /** For a locked account whose owner has just passed the first step. */
  async begin(tx: Transaction, account: Account, client: Client): Promise<Grant> {
    if (account.suspendedAt) throw new Refusal('account_suspended');
    const now = this.clock.now();
    const isPending = await hasSecondFactor(tx, account.id);
    const signIn: SignIn = {
      id: randomUUID(),
      userId: account.id,
      assurance: isPending ? 'pending' : 'aal1',
      device: deviceOf(client.userAgent),
      ipAddress: client.ipAddress,
      lastActiveAt: now,
      expiresAt: isPending
        ? new Date(now.getTime() + SECOND_FACTOR_WAIT_MS)
        : timeoutFrom(now, account),
      createdAt: now,
    };
    await tx.insert(SignIn, signIn);
    if (!isPending) await this.report(tx, account, signIn);
    return this.grant(tx, account, signIn, await issueRefreshToken(tx, signIn.id, now));
  }

  /** For a pending sign-in whose second factor has just been passed. */
  async complete(tx: Transaction, { account, signIn, token }: HeldSignIn): Promise<Grant> {
    const now = this.clock.now();
    const passed = { assurance: 'aal2', expiresAt: timeoutFrom(now, account) } as const;
    await tx.update(SignIn, signIn.id, passed);
    await this.report(tx, account, signIn);
    const refreshToken = await rotateRefreshToken(tx, token, now);
    return this.grant(tx, account, { ...signIn, ...passed }, refreshToken);
  }

  /** The live sign-in that a cookie belongs to, with its account locked. */
  async heldBy(tx: Transaction, refreshToken: string): Promise<HeldSignIn | undefined> {
    const tokenHash = hashOf(refreshToken);
    const [owner] = await tx.query<{ userId: string }[]>(
      `SELECT user_id AS "userId" FROM refresh_tokens JOIN sign_ins ON id = sign_in_id
       WHERE token_hash = $1`,
      [tokenHash],
    );
    if (!owner) return undefined;
    const account = await this.accounts.lock(tx, owner.userId);
    const token = await tx.findOneBy(RefreshToken, { tokenHash });
    if (!token) return undefined;
    const expiresAt = MoreThan(this.clock.now());
    const signIn = await tx.findOneBy(SignIn, { id: token.signInId, expiresAt });
    return signIn ? { account, signIn, token } : undefined;
  }

  async grant(
    tx: Transaction,
    account: Account,
    signIn: SignIn,
    refreshToken: string,
  ): Promise<Grant> {
    if (signIn.assurance === 'pending') return { refreshToken, session: null };
    const access = await this.accessTokens.issue(tx, { sub: account.id, sid: signIn.id });
    const session = { ...access, user: await this.profiles.present(tx, account) };
    return { refreshToken, session, deviceMark: this.devices.markOf(account) };
  }

  /** Ends the user's sign-ins that match `which`, or all of them. Returns how many. */
  async end(
    tx: Transaction,
    userId: string,
    which: FindOptionsWhere<SignIn> = {},
  ): Promise<number> {
    const { affected } = await tx.delete(SignIn, { ...which, userId });
    this.live.announce(tx, 'account', { userId });
    return affected ?? 0;
  }

  private async report(tx: Transaction, account: Account, signIn: SignIn): Promise<void> {
    this.live.announce(tx, 'account', { userId: account.id });
    if (!account.loginNotifications || !account.emailVerifiedAt) return;
    const { device, ipAddress } = signIn;
    await this.outbox.record(tx, newSignInNoticed, noticeTo(account, {}, { device, ipAddress }));
  }
}
