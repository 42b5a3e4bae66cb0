import { defineCall, nothing, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { Profile } from './profile.js';

export const MAX_PASSWORD_LENGTH = 256;

export class Credentials {
  @Field.Email() email!: string;
  @Field.Verbatim({ max: MAX_PASSWORD_LENGTH }) password!: string;
}

export class Session {
  @Field.Text() accessToken!: string;
  @Field.Whole({ description: 'Seconds' }) expiresIn!: number;
  @Field.Nested(Profile) user!: Profile;
}

export class ResumedSession {
  @Field.Nested(Session, { nullable: true }) session!: Session | null;
}

/** Where a call came from, as the gateway saw it. */
export interface Client {
  userAgent: string;
  ipAddress: string;
}

/** The gateway puts `refreshToken` in the cookie and answers with `session`. */
export interface Grant {
  refreshToken: string;
  /** Null while the sign-in waits for a second factor. */
  session: Session | null;
  /** Comes with a session. The gateway adds it to the device's cookie. */
  deviceMark?: string;
}

export interface FromDevice {
  /** One for each account that this browser has signed in to. */
  deviceMarks: string[];
}

export interface FromCookie extends FromDevice {
  refreshToken: string;
}

export class AuthOptions {
  @Field.Flag() googleEnabled!: boolean;
  @Field.Flag({ description: 'Whether a phone can be a second factor' }) smsEnabled!: boolean;
  @Field.Whole() passwordMinLength!: number;
}

export const getAuthOptions = defineCall({
  subject: 'identity.get-auth-options',
  access: 'public',
  input: nothing,
  reply: AuthOptions,
});

/**
 * Refuses with `invalid_credentials`, `account_suspended`, `rate_limited`, or
 * `second_factor_required`, after which the steps in `second-factors.ts` finish the sign-in.
 */
export const signIn = defineCall({
  subject: 'identity.sign-in',
  access: 'public',
  input: shape<Credentials & FromDevice & { client: Client }>(),
  reply: shape<Grant>(),
});

/** Safe from several tabs at once, and to repeat after a lost reply. */
export const refreshSignIn = defineCall({
  subject: 'identity.refresh-sign-in',
  access: 'public',
  input: shape<FromCookie>(),
  reply: shape<Grant>(),
});

/** Ends the sign-in that the cookie or the access token names. With neither, does nothing. */
export const signOut = defineCall({
  subject: 'identity.sign-out',
  access: 'public',
  input: shape<FromCookie & { accessToken: string }>(),
  reply: shape<{ userIds: string[] }>(),
});
