import { Inject, Injectable } from '@nestjs/common';
import { GOOGLE_CALLBACK_PATH, Refusal } from '@sanaga/contracts';
import { isProduction, log } from '@sanaga/service-kit';
import * as oidc from 'openid-client';
import { IdentityConfig, type GoogleConfig } from '../identity.config.js';
import { toGooglePerson, type GooglePerson } from './google-person.js';

const TIMEOUT_SECONDS = 8;

/** Ties Google's answer to the browser that asked. */
export interface Checks {
  state: string;
  nonce: string;
  verifier: string;
}

/** OpenID Connect's code flow with PKCE. The sandbox differs only by its issuer's address. */
@Injectable()
export class GoogleProvider {
  private discovered?: oidc.Configuration;

  constructor(@Inject(IdentityConfig) private readonly config: GoogleConfig) {}

  async begin(): Promise<{ url: string; checks: Checks }> {
    const checks = {
      state: oidc.randomState(),
      nonce: oidc.randomNonce(),
      verifier: oidc.randomPKCECodeVerifier(),
    };
    const url = oidc.buildAuthorizationUrl(await this.configuration(), {
      redirect_uri: this.callbackUrl,
      scope: 'openid email profile',
      prompt: 'select_account',
      state: checks.state,
      nonce: checks.nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(checks.verifier),
      code_challenge_method: 'S256',
    });
    return { url: url.href, checks };
  }

  /** `query` is what Google appended to the callback. */
  async finish(query: string, checks: Checks): Promise<GooglePerson | 'cancelled' | 'failed'> {
    const callback = Object.assign(new URL(this.callbackUrl), { search: query });
    if (callback.searchParams.get('error') === 'access_denied') return 'cancelled';
    try {
      const tokens = await oidc.authorizationCodeGrant(await this.configuration(), callback, {
        expectedState: checks.state,
        expectedNonce: checks.nonce,
        pkceCodeVerifier: checks.verifier,
      });
      return toGooglePerson(tokens.claims() ?? {}) ?? 'failed';
    } catch (error) {
      log.warn({ err: error }, 'A Google sign-in failed');
      return 'failed';
    }
  }

  /** Google tells a wrong client from a wrong token, so a made-up token tests the client. */
  async checkClient(): Promise<void> {
    try {
      await oidc.refreshTokenGrant(await this.discover(), oidc.randomState());
    } catch (error) {
      if (!(error instanceof oidc.ResponseBodyError)) throw error;
      if (error.error === 'invalid_grant') return;
      throw new Error(`Google answered ${error.error}`, { cause: error });
    }
  }

  get callbackUrl(): string {
    return new URL(`/api/v1/${GOOGLE_CALLBACK_PATH}`, this.config.PUBLIC_URL).href;
  }

  private async configuration(): Promise<oidc.Configuration> {
    if (!this.config.GOOGLE_CLIENT_ID) throw new Refusal('sign_in_method_unavailable');
    this.discovered ??= await this.discover().catch((error: unknown) => {
      log.warn({ err: error }, 'Google did not describe itself');
      throw new Refusal('service_unavailable');
    });
    return this.discovered;
  }

  private discover(): Promise<oidc.Configuration> {
    const { GOOGLE_ISSUER, GOOGLE_CLIENT_ID = '', GOOGLE_CLIENT_SECRET } = this.config;
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- so marked only to stand out; the sandbox speaks HTTP
    const overHttp = isProduction() ? [] : [oidc.allowInsecureRequests];
    return oidc.discovery(
      new URL(GOOGLE_ISSUER),
      GOOGLE_CLIENT_ID,
      GOOGLE_CLIENT_SECRET,
      undefined,
      {
        timeout: TIMEOUT_SECONDS,
        execute: [...overHttp, oidc.enableNonRepudiationChecks],
      },
    );
  }
}
