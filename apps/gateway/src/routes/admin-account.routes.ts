import { Param } from '@nestjs/common';
import {
  ById,
  grantAdmin,
  reinstateUser,
  resetSecondFactors,
  revokeAdmin,
  sendVerificationReminders,
  suspendUser,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Actors } from '../access/actors.js';
import { Route, Routes } from '../http/route.js';

@Routes('admin')
export class AdminAccountRoutes {
  constructor(
    private readonly bus: Bus,
    private readonly actors: Actors,
  ) {}

  @Route('POST', 'admin/users/:id/suspend', suspendUser)
  async suspendUser(@Param() { id }: ById) {
    await this.bus.call(suspendUser, { id });
    this.actors.forget(id);
  }

  @Route('POST', 'admin/users/:id/reinstate', reinstateUser)
  reinstateUser(@Param() { id }: ById) {
    return this.bus.call(reinstateUser, { id });
  }

  @Route('POST', 'admin/users/:id/grant-admin', grantAdmin)
  async grantAdmin(@Param() { id }: ById) {
    await this.bus.call(grantAdmin, { id });
    this.actors.forget(id);
  }

  @Route('POST', 'admin/users/:id/revoke-admin', revokeAdmin)
  async revokeAdmin(@Param() { id }: ById) {
    await this.bus.call(revokeAdmin, { id });
    this.actors.forget(id);
  }

  @Route('POST', 'admin/users/:id/reset-second-factors', resetSecondFactors)
  async resetSecondFactors(@Param() { id }: ById) {
    await this.bus.call(resetSecondFactors, { id });
    this.actors.forget(id);
  }

  @Route('POST', 'admin/users/verification-reminders', sendVerificationReminders)
  sendVerificationReminders() {
    return this.bus.call(sendVerificationReminders, null);
  }
}
