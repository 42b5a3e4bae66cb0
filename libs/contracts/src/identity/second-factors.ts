// Signing in with a second factor:
// 1. POST /auth/sign-in (or /auth/refresh, after Google or a reload) answers 403
//    `second_factor_required`. The cookie now holds a sign-in that waits for ten minutes.
// 2. GET /auth/second-factor lists the factors. For a phone, POST /auth/second-factor/send-code.
// 3. POST /auth/second-factor/verify, or /recover with a recovery code, answers as sign-in does.
//    `invalid_code` may be retried; `unauthenticated` means starting again from the password.
//
// Adding one: POST /me/second-factors, show the QR code or wait for the SMS, then
// POST /me/second-factors/{id}/confirm, and show the recovery codes if any come back.
import { defineCall, nothing, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { ById } from '../protocol/page.js';
import { Reauthentication } from './credentials.js';
import type { FromCookie, Grant } from './sign-in.js';
import { Cooldown } from './sign-up.js';

export const FACTOR_TYPES = ['totp', 'phone'] as const;
export type FactorType = (typeof FACTOR_TYPES)[number];

export class SecondFactor {
  @Field.Id() id!: string;
  @Field.OneOf(FACTOR_TYPES, { name: 'FactorType' }) factorType!: FactorType;
  @Field.Text({ nullable: true }) friendlyName!: string | null;
  @Field.Text({ nullable: true, description: 'The last two digits' }) phoneEnding!: string | null;
  @Field.Instant() createdAt!: string;
}

export class SecondFactors {
  @Field.ListOf(SecondFactor) items!: SecondFactor[];
  @Field.Whole() recoveryCodesLeft!: number;
}

export class TypedCode {
  @Field.Text({ max: 40, description: 'Spaces, dashes and case do not matter' }) code!: string;
}

export class FactorChoice {
  @Field.Id() factorId!: string;
}

export class FactorAnswer extends TypedCode {
  @Field.Id() factorId!: string;
}

export const listSignInFactors = defineCall({
  subject: 'identity.list-sign-in-factors',
  access: 'public',
  input: shape<FromCookie>(),
  reply: SecondFactors,
});

export const sendSignInCode = defineCall({
  subject: 'identity.send-sign-in-code',
  access: 'public',
  input: shape<FactorChoice & FromCookie>(),
  reply: Cooldown,
});

export const passSecondFactor = defineCall({
  subject: 'identity.pass-second-factor',
  access: 'public',
  input: shape<FactorAnswer & FromCookie>(),
  reply: shape<Grant>(),
});

export const passWithRecoveryCode = defineCall({
  subject: 'identity.pass-with-recovery-code',
  access: 'public',
  input: shape<TypedCode & FromCookie>(),
  reply: shape<Grant>(),
});

/** Confirmed factors only. */
export const listSecondFactors = defineCall({
  subject: 'identity.list-second-factors',
  access: 'signed-in',
  input: nothing,
  reply: SecondFactors,
});

export class NewSecondFactor extends Reauthentication {
  @Field.OneOf(FACTOR_TYPES, { name: 'FactorType' }) factorType!: FactorType;
  @Field.Text({ optional: true, max: 60 }) friendlyName?: string;
  @Field.Text({ optional: true, max: 40, description: 'Required for a phone' }) phone?: string;
}

export class FactorEnrolment extends ById {
  @Field.Text({ nullable: true, description: 'For the QR code' }) otpauthUri!: string | null;
  @Field.Text({ nullable: true, description: 'For typing in by hand' }) secret!: string | null;
}

/** Texts a phone its first code. Replaces an enrolment that was never confirmed. */
export const enrolSecondFactor = defineCall({
  subject: 'identity.enrol-second-factor',
  access: 'verified',
  input: NewSecondFactor,
  reply: FactorEnrolment,
});

export const resendEnrolmentCode = defineCall({
  subject: 'identity.resend-enrolment-code',
  access: 'verified',
  input: ById,
  reply: Cooldown,
});

export class RecoveryCodes {
  @Field.Texts({ description: 'Shown this once. Each works once' }) recoveryCodes!: string[];
}

/** The first factor brings recovery codes, and signs the other devices out. Later ones do neither. */
export const confirmSecondFactor = defineCall({
  subject: 'identity.confirm-second-factor',
  access: 'verified',
  input: shape<ById & TypedCode>(),
  reply: RecoveryCodes,
});

export const removeSecondFactor = defineCall({
  subject: 'identity.remove-second-factor',
  access: 'signed-in',
  input: shape<ById & Reauthentication>(),
  reply: nothing,
});

export const replaceRecoveryCodes = defineCall({
  subject: 'identity.replace-recovery-codes',
  access: 'signed-in',
  input: Reauthentication,
  reply: RecoveryCodes,
});
