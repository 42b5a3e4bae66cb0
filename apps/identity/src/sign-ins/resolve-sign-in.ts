import { Controller } from '@nestjs/common';
import { Refusal, resolveSignIn, type InputOf, type SignedInUser } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Clock, Database, findRow } from '@sanaga/service-kit';
import { Account, isProfileComplete } from '../accounts/account.entity.js';
import { hasAcceptedCurrentVersions } from '../legal/acceptances.js';
import { mustAddSecondFactor } from '../second-factors/confirmed-factors.js';
import { SignIn } from './sign-in.entity.js';

@Controller()
export class ResolveSignIn {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Handles(resolveSignIn)
  async resolve({ userId, signInId }: InputOf<typeof resolveSignIn>): Promise<SignedInUser> {
    const { manager } = this.database;
    const [signIn, account, legalAccepted] = await Promise.all([
      findRow(manager, SignIn, { id: signInId }),
      findRow(manager, Account, { id: userId }),
      hasAcceptedCurrentVersions(manager, userId),
    ]);
    const isSignedIn = signIn?.userId === userId && signIn.expiresAt > this.clock.now();
    if (!isSignedIn || !account || account.suspendedAt) throw new Refusal('unauthenticated');
    const secondFactorSetupRequired = await mustAddSecondFactor(manager, account);
    return {
      userId,
      signInId,
      isAdmin: account.isAdmin && !secondFactorSetupRequired,
      secondFactorSetupRequired,
      emailVerified: !!account.emailVerifiedAt,
      profileComplete: isProfileComplete(account),
      legalAccepted,
      countryOfResidence: account.countryOfResidence,
    };
  }
}
