import {
  emailChanged,
  emailChangeRequested,
  emailVerificationRequested,
  newSignInNoticed,
  passwordChanged,
  passwordRemoved,
  passwordResetRequested,
  secondFactorAdded,
  secondFactorRemoved,
  type AccountNotice,
  type EventContract,
  type EventOf,
  type MailRecipient,
} from '@sanaga/contracts';
import { tell, type Addressee, type KindNeeding, type NoticeOptions } from './notice.js';
import { notifyOn } from './notify-on.js';
import { PATHS } from './paths.js';

const addresseeOf = ({ language }: AccountNotice, person: MailRecipient): Addressee => ({
  email: person.email,
  name: person.firstName ?? '',
  language,
});

const mailLink = (
  contract: typeof emailVerificationRequested,
  kind: KindNeeding<{ expiresAt: string }>,
  path: string,
) =>
  notifyOn(contract, ({ data, personal }) => [
    personal &&
      tell(data.userId, kind, {
        path,
        params: { expiresAt: data.expiresAt },
        securityAddressee: addresseeOf(data, personal),
        sealedToken: personal.sealedToken,
        expiresAt: data.expiresAt,
      }),
  ]);

const warn = (
  { data, personal, occurredAt }: EventOf<EventContract<AccountNotice, MailRecipient>>,
  kind: KindNeeding<{ at: string }>,
  path: string,
  details?: NoticeOptions['details'],
) => [
  personal &&
    tell(data.userId, kind, {
      path,
      params: { at: occurredAt },
      securityAddressee: addresseeOf(data, personal),
      details,
    }),
];

const FACTOR_KINDS = {
  totp: { added: 'authenticatorAdded', removed: 'authenticatorRemoved' },
  phone: { added: 'phoneFactorAdded', removed: 'phoneFactorRemoved' },
} as const;

export const ACCOUNT_NOTICES = [
  mailLink(emailVerificationRequested, 'verifyEmail', PATHS.verifyEmail),
  mailLink(passwordResetRequested, 'resetPassword', PATHS.resetPassword),
  mailLink(emailChangeRequested, 'confirmEmailChange', PATHS.confirmEmailChange),
  notifyOn(passwordChanged, (event) => warn(event, 'passwordChanged', PATHS.signIn)),
  notifyOn(passwordRemoved, (event) => warn(event, 'passwordRemoved', PATHS.security)),
  notifyOn(emailChanged, (event) =>
    warn(event, 'emailChanged', PATHS.home, { newEmail: event.personal?.newEmail }),
  ),
  notifyOn(newSignInNoticed, (event) =>
    warn(event, 'newSignIn', PATHS.profile, {
      device: event.personal?.device,
      ipAddress: event.personal?.ipAddress,
    }),
  ),
  notifyOn(secondFactorAdded, (event) =>
    warn(event, FACTOR_KINDS[event.data.factorType].added, PATHS.profile),
  ),
  notifyOn(secondFactorRemoved, (event) =>
    warn(event, FACTOR_KINDS[event.data.factorType].removed, PATHS.profile),
  ),
];
