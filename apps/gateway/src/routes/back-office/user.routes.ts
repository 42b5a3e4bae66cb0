import {
  grantAdmin,
  reinstateUser,
  resetSecondFactors,
  revokeAdmin,
  sendVerificationReminders,
  suspendUser,
} from '@sanaga/contracts';
import { route, routes } from '../../http/forwarding.js';

export const USER_ROUTES = routes({ topics: ['admin'] }, [
  route('POST', 'admin/users/:id/suspend', suspendUser, { changesRightsOf: ':id' }),
  route('POST', 'admin/users/:id/reinstate', reinstateUser),
  route('POST', 'admin/users/:id/grant-admin', grantAdmin, { changesRightsOf: ':id' }),
  route('POST', 'admin/users/:id/revoke-admin', revokeAdmin, { changesRightsOf: ':id' }),
  route('POST', 'admin/users/:id/reset-second-factors', resetSecondFactors, {
    changesRightsOf: ':id',
  }),
  route('POST', 'admin/users/verification-reminders', sendVerificationReminders),
]);
