import { defineCall } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { MAX_PASSWORD_LENGTH } from './sign-in.js';

export const LINK_PURPOSES = ['verify_email', 'reset_password', 'change_email'] as const;
export type LinkPurpose = (typeof LINK_PURPOSES)[number];

/** The token of a mailed link. Opening the link uses nothing up: only posting it does. */
export class LinkToken {
  @Field.Text({ max: 200 }) token!: string;
}

/**
 * A link shows who reads an address's mail, but not that the account is theirs. The account's
 * access token or its password shows that. With neither, the answer is `link_needs_owner`.
 */
export class LinkProof extends LinkToken {
  @Field.Verbatim({
    optional: true,
    max: MAX_PASSWORD_LENGTH,
    description: 'Needed unless the call carries the access token of the account',
  })
  password?: string;
}

export class LinkQuestion extends LinkToken {
  @Field.OneOf(LINK_PURPOSES, { name: 'LinkPurpose' }) purpose!: LinkPurpose;
}

export class LinkDescription {
  @Field.Id() userId!: string;

  @Field.Text({ description: 'Partly hidden when the link was sent to another address' })
  accountEmail!: string;

  @Field.Email() sentTo!: string;
  @Field.Flag() isVerified!: boolean;
  @Field.Flag() hasPassword!: boolean;
  @Field.Flag({ description: 'The address is already verified, or changed' }) isDone!: boolean;
}

/** Says whose account a link acts on, and changes nothing. A dead link is `link_invalid`. */
export const describeLink = defineCall({
  subject: 'identity.describe-link',
  access: 'public',
  input: LinkQuestion,
  reply: LinkDescription,
});
