import { LANGUAGES, type Language } from '@sanaga/domain';
import { defineCall, nothing, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { ById } from '../protocol/page.js';
import type { LinkProof } from './links.js';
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

/** Tells the gateway whose cached rights a public call has changed. */
export const changedUser = shape<{ userId: string }>();

/** Succeeds again when repeated. A dead link is `link_invalid`. */
export const verifyEmail = defineCall({
  subject: 'identity.verify-email',
  access: 'public',
  input: shape<LinkProof & { accessToken: string }>(),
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
