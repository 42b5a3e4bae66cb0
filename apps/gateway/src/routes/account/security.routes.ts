import {
  confirmSecondFactor,
  enrolSecondFactor,
  getSecuritySettings,
  listDevices,
  listSecondFactors,
  NewSecondFactor,
  PageQuery,
  Reauthentication,
  removeSecondFactor,
  replaceRecoveryCodes,
  resendEnrolmentCode,
  SecuritySettingChanges,
  signOutDevice,
  signOutOtherDevices,
  TypedCode,
  updateSecuritySettings,
} from '@sanaga/contracts';
import { route, routes } from '../../http/forwarding.js';

export const SECURITY_ROUTES = routes({ topics: ['account'] }, [
  route('GET', 'me/security', getSecuritySettings),
  route('PATCH', 'me/security', updateSecuritySettings, {
    body: SecuritySettingChanges,
    changesRightsOf: 'caller',
  }),
  route('GET', 'me/devices', listDevices, { query: PageQuery }),
  route('DELETE', 'me/devices/:id', signOutDevice, { changesRightsOf: 'caller' }),
  route('POST', 'me/devices/sign-out-others', signOutOtherDevices, { changesRightsOf: 'caller' }),
  route('GET', 'me/second-factors', listSecondFactors),
  route('POST', 'me/second-factors', enrolSecondFactor, { body: NewSecondFactor, status: 201 }),
  route('POST', 'me/second-factors/:id/send-code', resendEnrolmentCode),
  route('POST', 'me/second-factors/:id/confirm', confirmSecondFactor, {
    body: TypedCode,
    changesRightsOf: 'caller',
  }),
  route('POST', 'me/second-factors/:id/remove', removeSecondFactor, {
    body: Reauthentication,
    changesRightsOf: 'caller',
  }),
  route('POST', 'me/recovery-codes', replaceRecoveryCodes, { body: Reauthentication }),
]);
