// "Continue with Google":
// 1. POST /auth/google/start, and send the browser to the reply's `url`. In sign-up mode, show the
//    legal dialog first and send both ticks.
// 2. Google returns to the gateway, which redirects to `/auth?google=<outcome>&returnTo=<path>`.
// 3. On `signed_in` the cookie is set: POST /auth/refresh gives the session, or asks for the second
//    factor. If `user.profileComplete` is false, show the profile-completion dialog.
//    On `legal_acceptance_required` the person has no account yet: show the legal dialog, then
//    start again with both ticks. Any other outcome is an error to show.
//    `password=removed` says that the account was not verified, and has lost its password.
import { LANGUAGES, type Language } from '@sanaga/domain';
import { defineCall, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import type { Client } from './sign-in.js';

export const GOOGLE_CALLBACK_PATH = 'auth/google/callback';

export type GoogleOutcome =
  | 'signed_in'
  | 'legal_acceptance_required'
  | 'cancelled'
  /** Google does not vouch for this address, and it has an account: use the password. */
  | 'account_exists'
  | 'account_suspended'
  | 'failed';

export class GoogleStart {
  @Field.Flag({ optional: true }) acceptTerms?: boolean;
  @Field.Flag({ optional: true }) acceptPrivacy?: boolean;
  @Field.OneOf(LANGUAGES, { name: 'Language', optional: true }) language?: Language;

  @Field.Text({ optional: true, max: 500, description: 'A path of this site; else it is dropped' })
  returnTo?: string;
}

export class GoogleRedirect {
  @Field.Text() url!: string;
}

/**
 * `attempt` is sealed, and waits in a cookie so that only this browser can finish.
 * The sign-in that `refreshToken` names ends if the same user signs in again.
 */
export const startGoogleSignIn = defineCall({
  subject: 'identity.start-google-sign-in',
  access: 'public',
  input: shape<GoogleStart & { refreshToken: string }>(),
  reply: shape<GoogleRedirect & { attempt: string }>(),
});

export const finishGoogleSignIn = defineCall({
  subject: 'identity.finish-google-sign-in',
  access: 'public',
  input: shape<{ attempt: string; query: string; client: Client }>(),
  reply: shape<{
    outcome: GoogleOutcome;
    returnTo?: string;
    refreshToken?: string;
    lostPassword?: boolean;
  }>(),
  timeoutMs: 30_000,
});
