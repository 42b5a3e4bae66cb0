import { Controller } from '@nestjs/common';
import { refreshSignIn, Refusal, type FromCookie, type Grant } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Clock, Database, log } from '@sanaga/service-kit';
import { Throttle } from '../throttling/throttle.js';
import { isReuse, rotateRefreshToken } from './refresh-tokens.js';
import { SignIn } from './sign-in.entity.js';
import { SignIns } from './sign-ins.js';

@Controller()
export class RefreshSignIn {
  constructor(
    private readonly database: Database,
    private readonly signIns: SignIns,
    private readonly throttle: Throttle,
    private readonly clock: Clock,
  ) {}

  @Handles(refreshSignIn)
  async refresh({ refreshToken }: FromCookie): Promise<Grant> {
    const grant = await this.database.transaction(async (tx) => {
      const held = await this.signIns.heldBy(tx, refreshToken);
      if (!held) return undefined;
      const { account, signIn, token } = held;
      if (signIn.assurance === 'pending') return { refreshToken, session: null };
      const now = this.clock.now();
      if (isReuse(token, now)) {
        log.warn({ userId: account.id }, 'A retired refresh token was used: its sign-in is ended');
        await this.signIns.end(tx, account.id, { id: signIn.id });
        return undefined;
      }
      await this.throttle.count(tx, 'refresh', signIn.id);
      await tx.update(SignIn, signIn.id, { lastActiveAt: now });
      return this.signIns.grant(tx, account, signIn, await rotateRefreshToken(tx, token, now));
    });
    // Refused only now, so that the ending of a reused sign-in is committed.
    if (!grant) throw new Refusal('unauthenticated');
    return grant;
  }
}
