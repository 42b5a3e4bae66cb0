import { Controller } from '@nestjs/common';
import {
  grantAdmin,
  Refusal,
  reinstateUser,
  revokeAdmin,
  suspendUser,
  type Actor,
  type ById,
} from '@sanaga/contracts';
import { Handles, Outbox } from '@sanaga/messaging';
import { Clock, Database, type Transaction } from '@sanaga/service-kit';
import { IsNull, Not } from 'typeorm';
import { Account } from '../accounts/account.entity.js';
import { Accounts } from '../accounts/accounts.js';
import { SignIns } from '../sign-ins/sign-ins.js';

const ACTIVE_ADMIN = { isAdmin: true, suspendedAt: IsNull() };

@Controller()
export class ChangeStanding {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly signIns: SignIns,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Handles(suspendUser)
  async suspend({ id }: ById, actor: Actor): Promise<null> {
    if (id === actor.userId) throw new Refusal('cannot_suspend_self');
    return this.inTurn(actor, id, async (tx, account) => {
      if (account.suspendedAt) return;
      await this.apply(tx, account, 'user.suspended', { suspendedAt: this.clock.now() });
      await this.signIns.end(tx, id);
    });
  }

  @Handles(reinstateUser)
  reinstate({ id }: ById, actor: Actor): Promise<null> {
    return this.inTurn(actor, id, async (tx, account) => {
      if (!account.suspendedAt) return;
      await this.apply(tx, account, 'user.reinstated', { suspendedAt: null });
    });
  }

  @Handles(grantAdmin)
  grant({ id }: ById, actor: Actor): Promise<null> {
    return this.inTurn(actor, id, async (tx, account) => {
      if (!account.isAdmin) await this.apply(tx, account, 'user.made-admin', { isAdmin: true });
    });
  }

  @Handles(revokeAdmin)
  revoke({ id }: ById, actor: Actor): Promise<null> {
    return this.inTurn(actor, id, async (tx, account) => {
      if (!account.isAdmin) return;
      const hasOtherAdmin = await tx.existsBy(Account, { ...ACTIVE_ADMIN, id: Not(id) });
      if (!hasOtherAdmin) throw new Refusal('last_admin');
      await this.apply(tx, account, 'user.removed-as-admin', { isAdmin: false });
    });
  }

  /** One change at a time, by someone who is still an admin: two cannot remove each other. */
  private inTurn(
    actor: Actor,
    userId: string,
    change: (tx: Transaction, account: Account) => Promise<void>,
  ): Promise<null> {
    return this.database.transaction(async (tx) => {
      await tx.query(`SELECT pg_advisory_xact_lock(hashtext('identity.admins'))`);
      const isStillAdmin = await tx.existsBy(Account, { ...ACTIVE_ADMIN, id: actor.userId });
      if (!isStillAdmin) throw new Refusal('admin_required');
      await change(tx, await this.accounts.lock(tx, userId));
      return null;
    });
  }

  private async apply(tx: Transaction, account: Account, action: string, fields: Partial<Account>) {
    await this.accounts.change(tx, account, fields);
    await this.outbox.audit(tx, action, account.id);
  }
}
