import { Body, Req } from '@nestjs/common';
import {
  getPreferences,
  getProfile,
  MAX_AVATAR_MB,
  PreferenceChanges,
  ProfileChanges,
  removeAvatar,
  updatePreferences,
  updateProfile,
  uploadAvatar,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import type { FastifyRequest } from 'fastify';
import { ChangesOwnRights } from '../access/changes-own-rights.js';
import { Route, Routes } from '../http/route.js';
import { TakesFile, Uploads } from '../http/uploads.js';

@Routes('account')
export class ProfileRoutes {
  constructor(
    private readonly bus: Bus,
    private readonly uploads: Uploads,
  ) {}

  @Route('GET', 'me/profile', getProfile)
  getProfile() {
    return this.bus.call(getProfile, null);
  }

  @Route('PATCH', 'me/profile', updateProfile)
  @ChangesOwnRights()
  updateProfile(@Body() body: ProfileChanges) {
    return this.bus.call(updateProfile, body);
  }

  @Route('POST', 'me/avatar', uploadAvatar)
  @TakesFile()
  async uploadAvatar(@Req() request: FastifyRequest) {
    return this.bus.call(uploadAvatar, await this.uploads.receive(request, MAX_AVATAR_MB));
  }

  @Route('DELETE', 'me/avatar', removeAvatar)
  removeAvatar() {
    return this.bus.call(removeAvatar, null);
  }

  @Route('GET', 'me/preferences', getPreferences)
  getPreferences() {
    return this.bus.call(getPreferences, null);
  }

  @Route('PATCH', 'me/preferences', updatePreferences)
  updatePreferences(@Body() body: PreferenceChanges) {
    return this.bus.call(updatePreferences, body);
  }
}
