import { Body } from '@nestjs/common';
import { getProfile, ProfileChanges, updateProfile } from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { ChangesOwnRights } from '../access/changes-own-rights.js';
import { Route, Routes } from '../http/route.js';

@Routes('account')
export class ProfileRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'me/profile', getProfile)
  getProfile() {
    return this.bus.call(getProfile, null);
  }

  @Route('PATCH', 'me/profile', updateProfile)
  @ChangesOwnRights()
  updateProfile(@Body() body: ProfileChanges) {
    return this.bus.call(updateProfile, body);
  }
}
