import { Controller } from '@nestjs/common';
import {
  removeAvatar,
  uploadAvatar,
  type Actor,
  type Profile,
  type Upload,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database, log } from '@sanaga/service-kit';
import { FileIntake, ObjectStore } from '@sanaga/storage';
import { Accounts } from '../accounts/accounts.js';
import { Profiles } from './profiles.js';

const AVATAR_RULES = { formats: ['jpg', 'png'], maxSidePixels: 512 } as const;

export const avatarFolderOf = (userId: string): string => `profile-images/${userId}`;

@Controller()
export class ChangeAvatar {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly profiles: Profiles,
    private readonly intake: FileIntake,
    private readonly store: ObjectStore,
  ) {}

  @Handles(uploadAvatar)
  async upload(upload: Upload, { userId }: Actor): Promise<Profile> {
    const { key } = await this.intake.accept(upload, avatarFolderOf(userId), AVATAR_RULES);
    return this.replace(userId, key);
  }

  @Handles(removeAvatar)
  remove(_input: null, { userId }: Actor): Promise<Profile> {
    return this.replace(userId, null);
  }

  private async replace(userId: string, avatarKey: string | null): Promise<Profile> {
    const { oldKey, account } = await this.database.transaction(async (tx) => {
      const before = await this.accounts.lock(tx, userId);
      return {
        oldKey: before.avatarKey,
        account: await this.accounts.change(tx, before, { avatarKey }),
      };
    });
    if (oldKey) {
      await this.store.remove(oldKey).catch((error: unknown) => {
        log.warn({ err: error, key: oldKey }, 'A replaced avatar was left in the bucket');
      });
    }
    return this.profiles.present(this.database.manager, account);
  }
}
