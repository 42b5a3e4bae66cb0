import { Controller } from '@nestjs/common';
import {
  listDevices,
  Refusal,
  signOutDevice,
  signOutOtherDevices,
  type Actor,
  type ById,
  type Page,
  type PageQuery,
  type SignedInDevice,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Clock, Database, readPage } from '@sanaga/service-kit';
import { MoreThan, Not, type FindOptionsWhere } from 'typeorm';
import { Accounts } from '../accounts/accounts.js';
import { SignIn } from './sign-in.entity.js';
import { SignIns } from './sign-ins.js';

@Controller()
export class Devices {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly signIns: SignIns,
    private readonly clock: Clock,
  ) {}

  @Handles(listDevices)
  list(page: PageQuery, { userId, signInId }: Actor): Promise<Page<SignedInDevice>> {
    const live = this.database.manager
      .createQueryBuilder(SignIn, 'device')
      .where({ userId, assurance: Not('pending'), expiresAt: MoreThan(this.clock.now()) });
    return readPage(live, page, (signIn) => ({
      id: signIn.id,
      device: signIn.device,
      ipAddress: signIn.ipAddress,
      isCurrent: signIn.id === signInId,
      createdAt: signIn.createdAt.toISOString(),
      lastActiveAt: signIn.lastActiveAt.toISOString(),
      expiresAt: signIn.expiresAt.toISOString(),
    }));
  }

  @Handles(signOutDevice)
  async signOut({ id }: ById, { userId }: Actor): Promise<null> {
    if ((await this.end(userId, { id })) === 0) throw new Refusal('not_found');
    return null;
  }

  @Handles(signOutOtherDevices)
  async signOutOthers(_input: null, { userId, signInId }: Actor): Promise<null> {
    await this.end(userId, { id: Not(signInId) });
    return null;
  }

  private end(userId: string, which: FindOptionsWhere<SignIn>): Promise<number> {
    return this.database.transaction(async (tx) => {
      await this.accounts.lock(tx, userId);
      return this.signIns.end(tx, userId, which);
    });
  }
}
