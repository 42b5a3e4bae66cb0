import { Controller } from '@nestjs/common';
import { signOut, type InputOf } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { Accounts } from '../accounts/accounts.js';
import { AccessTokens } from '../keys/access-tokens.js';
import { SignIns } from './sign-ins.js';

@Controller()
export class SignOut {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly signIns: SignIns,
    private readonly accessTokens: AccessTokens,
  ) {}

  @Handles(signOut)
  async signOut(input: InputOf<typeof signOut>): Promise<{ userIds: string[] }> {
    const byCookie = await this.endByCookie(input.refreshToken);
    return { userIds: [...byCookie, ...(await this.endByAccessToken(input.accessToken))] };
  }

  private endByCookie(refreshToken: string): Promise<string[]> {
    return this.database.transaction(async (tx) => {
      const held = await this.signIns.heldBy(tx, refreshToken);
      if (!held) return [];
      await this.signIns.end(tx, held.account.id, { id: held.signIn.id });
      return [held.account.id];
    });
  }

  private async endByAccessToken(accessToken: string): Promise<string[]> {
    const claims = await this.accessTokens.read(this.database.manager, accessToken);
    if (!claims) return [];
    await this.database.transaction(async (tx) => {
      await this.accounts.lock(tx, claims.sub);
      await this.signIns.end(tx, claims.sub, { id: claims.sid });
    });
    return [claims.sub];
  }
}
