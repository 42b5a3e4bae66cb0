import { LANGUAGES, type Language } from '@sanaga/domain';
import { defineCall, nothing, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { ById } from '../protocol/page.js';
import { Credentials } from './sign-in.js';

export class SignUp extends Credentials {
  @Field.Flag() acceptTerms!: boolean;
  @Field.Flag() acceptPrivacy!: boolean;
  @Field.OneOf(LANGUAGES, { name: 'Language', optional: true }) language?: Language;
}

/** Signs nobody in. A weak password is a field error: `too_short` or `too_common`. */
export const signUp = defineCall({
  subject: 'identity.sign-up',
  access: 'public',
  input: SignUp,
  reply: ById,
});

/** The token of a mailed link. Opening the link uses nothing up: only posting it does. */
export class LinkToken {
  @Field.Text({ max: 200 }) token!: string;
}

/** Tells the gateway whose cached rights a public call has changed. */
export const changedUser = shape<{ userId: string }>();

/** Needs no sign-in, and succeeds again when repeated. Else `link_invalid`. */
export const verifyEmail = defineCall({
  subject: 'identity.verify-email',
  access: 'public',
  input: LinkToken,
  reply: changedUser,
});

export class Cooldown {
  @Field.Whole() cooldownSeconds!: number;
}

/** During the cooldown: `rate_limited`, with `retryAfterSeconds`. */
export const resendVerification = defineCall({
  subject: 'identity.resend-verification',
  access: 'signed-in',
  input: nothing,
  reply: Cooldown,
});
