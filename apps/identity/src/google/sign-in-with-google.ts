import { Controller } from '@nestjs/common';
import {
  finishGoogleSignIn,
  Refusal,
  startGoogleSignIn,
  type Client,
  type GoogleStart,
  type InputOf,
  type ReplyOf,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { IdentitySecrets } from '../identity-secrets.js';
import { SignIns } from '../sign-ins/sign-ins.js';
import { GoogleAccounts } from './google-accounts.js';
import type { GooglePerson } from './google-person.js';
import { GoogleProvider, type Checks } from './google-provider.js';

type Attempt = GoogleStart & { checks: Checks; replaces?: string };
type Finish = ReplyOf<typeof finishGoogleSignIn>;

const EXPLAINED = ['legal_acceptance_required', 'account_exists', 'account_suspended'] as const;

/** Browsers read `//host` and `/\host` as another site, and skip tabs and line breaks in them. */
const isOwnPath = (path: string): boolean => /^\/(?!\/)[!-[\]-~]*$/.test(path);

@Controller()
export class SignInWithGoogle {
  constructor(
    private readonly database: Database,
    private readonly google: GoogleProvider,
    private readonly accounts: GoogleAccounts,
    private readonly signIns: SignIns,
    private readonly secrets: IdentitySecrets,
  ) {}

  @Handles(startGoogleSignIn)
  async start({
    returnTo = '',
    refreshToken,
    ...choices
  }: InputOf<typeof startGoogleSignIn>): Promise<ReplyOf<typeof startGoogleSignIn>> {
    const { url, checks } = await this.google.begin();
    const held = await this.database.transaction((tx) => this.signIns.heldBy(tx, refreshToken));
    const replaces = held?.signIn.id;
    const attempt: Attempt = {
      ...choices,
      checks,
      replaces,
      ...(isOwnPath(returnTo) && { returnTo }),
    };
    return { url, attempt: await this.secrets.seal(JSON.stringify(attempt)) };
  }

  @Handles(finishGoogleSignIn)
  async finish({
    attempt: sealed,
    query,
    client,
  }: InputOf<typeof finishGoogleSignIn>): Promise<Finish> {
    const opened = await this.secrets.open(sealed).catch(() => undefined);
    if (!opened) return { outcome: 'failed' };
    const attempt = JSON.parse(opened) as Attempt;
    const { checks, returnTo } = attempt;
    const person = await this.google.finish(query, checks);
    if (typeof person === 'string') return { outcome: person, returnTo };
    return { ...(await this.admit(person, attempt, client)), returnTo };
  }

  private async admit(person: GooglePerson, attempt: Attempt, client: Client): Promise<Finish> {
    try {
      return await this.database.transaction(async (tx) => {
        const { account, lostPassword } = await this.accounts.open(tx, person, attempt);
        if (attempt.replaces) await this.signIns.end(tx, account.id, { id: attempt.replaces });
        const { refreshToken } = await this.signIns.begin(tx, account, client);
        return { outcome: 'signed_in' as const, refreshToken, lostPassword };
      });
    } catch (error) {
      const outcome = EXPLAINED.find((code) => error instanceof Refusal && error.code === code);
      if (!outcome) throw error;
      return { outcome };
    }
  }
}
