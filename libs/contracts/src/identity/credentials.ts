import { defineCall, nothing, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { LinkToken, type LinkProof } from './links.js';
import { MAX_PASSWORD_LENGTH, type FromDevice } from './sign-in.js';
import { changedUser } from './sign-up.js';

/**
 * Sensitive changes ask for the password again, and refuse with `current_password_incorrect`.
 * An account without one (`hasPassword` in the security settings) leaves it out, and gets
 * `recent_sign_in_required` unless it signed in within ten minutes.
 */
export class Reauthentication {
  @Field.Verbatim({ optional: true, max: MAX_PASSWORD_LENGTH }) currentPassword?: string;
}

/** Comes before a sensitive change that another service makes. */
export const confirmOwner = defineCall({
  subject: 'identity.confirm-owner',
  access: 'signed-in',
  input: Reauthentication,
  reply: nothing,
});

export class PasswordResetRequest {
  @Field.Email() email!: string;
}

/** Answers alike whether or not the address has an account. */
export const requestPasswordReset = defineCall({
  subject: 'identity.request-password-reset',
  access: 'public',
  input: shape<PasswordResetRequest & FromDevice>(),
  reply: nothing,
});

export class PasswordReset extends LinkToken {
  @Field.Verbatim({ max: MAX_PASSWORD_LENGTH }) password!: string;
}

const passwordSet = shape<{ userId: string; deviceMark: string }>();

/** Ends every sign-in and starts none: the user then signs in, second factor included. */
export const resetPassword = defineCall({
  subject: 'identity.reset-password',
  access: 'public',
  input: PasswordReset,
  reply: passwordSet,
});

/** A reset by a verification link, which works only while the address is not verified. */
export const claimAccount = defineCall({
  subject: 'identity.claim-account',
  access: 'public',
  input: PasswordReset,
  reply: passwordSet,
});

export class PasswordChange extends Reauthentication {
  @Field.Verbatim({ max: MAX_PASSWORD_LENGTH }) newPassword!: string;
}

/** Ends every sign-in but the caller's. */
export const changePassword = defineCall({
  subject: 'identity.change-password',
  access: 'signed-in',
  input: PasswordChange,
  reply: nothing,
});

export class EmailChange extends Reauthentication {
  @Field.Email() newEmail!: string;
}

/** Mails a link to the new address. The old one stays in force until the link is posted. */
export const requestEmailChange = defineCall({
  subject: 'identity.request-email-change',
  access: 'signed-in',
  input: EmailChange,
  reply: nothing,
});

export const cancelEmailChange = defineCall({
  subject: 'identity.cancel-email-change',
  access: 'signed-in',
  input: nothing,
  reply: nothing,
});

/** Ends every sign-in but the caller's, and succeeds again when repeated. */
export const confirmEmailChange = defineCall({
  subject: 'identity.confirm-email-change',
  access: 'public',
  input: shape<LinkProof & { accessToken: string }>(),
  reply: changedUser,
});
