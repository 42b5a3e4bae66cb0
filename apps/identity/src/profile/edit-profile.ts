import { Controller } from '@nestjs/common';
import {
  found,
  getProfile,
  updateProfile,
  type Actor,
  type Profile,
  type ProfileChanges,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Clock, Database } from '@sanaga/service-kit';
import { Account } from '../accounts/account.entity.js';
import { Accounts } from '../accounts/accounts.js';
import { checkProfileChanges } from './profile-changes.js';
import { Profiles } from './profiles.js';

@Controller()
export class EditProfile {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly profiles: Profiles,
    private readonly clock: Clock,
  ) {}

  @Handles(getProfile)
  async get(_input: null, actor: Actor): Promise<Profile> {
    const { manager } = this.database;
    const account = found(await manager.findOneBy(Account, { id: actor.userId }));
    return this.profiles.present(manager, account);
  }

  @Handles(updateProfile)
  update(typed: ProfileChanges, actor: Actor): Promise<Profile> {
    return this.database.transaction(async (tx) => {
      const account = await this.accounts.lock(tx, actor.userId);
      const changes = checkProfileChanges(account, typed, this.clock.now());
      return this.profiles.present(tx, await this.accounts.change(tx, account, changes));
    });
  }
}
