import { Body, Param, Query } from '@nestjs/common';
import {
  ById,
  getSecuritySettings,
  listDevices,
  PageQuery,
  SecuritySettingChanges,
  signOutDevice,
  signOutOtherDevices,
  updateSecuritySettings,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { ChangesOwnRights } from '../access/changes-own-rights.js';
import { Route, Routes } from '../http/route.js';

@Routes('account')
export class SecurityRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'me/security', getSecuritySettings)
  getSecuritySettings() {
    return this.bus.call(getSecuritySettings, null);
  }

  @Route('PATCH', 'me/security', updateSecuritySettings)
  @ChangesOwnRights()
  updateSecuritySettings(@Body() body: SecuritySettingChanges) {
    return this.bus.call(updateSecuritySettings, body);
  }

  @Route('GET', 'me/devices', listDevices)
  listDevices(@Query() query: PageQuery) {
    return this.bus.call(listDevices, query);
  }

  @Route('DELETE', 'me/devices/:id', signOutDevice)
  @ChangesOwnRights()
  signOutDevice(@Param() { id }: ById) {
    return this.bus.call(signOutDevice, { id });
  }

  @Route('POST', 'me/devices/sign-out-others', signOutOtherDevices)
  @ChangesOwnRights()
  signOutOtherDevices() {
    return this.bus.call(signOutOtherDevices, null);
  }
}
