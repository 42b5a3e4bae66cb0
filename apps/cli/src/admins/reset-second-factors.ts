import { Refusal, resetSecondFactorsOf } from '@sanaga/contracts';
import { normalizeEmail } from '@sanaga/domain';
import type { Bus } from '@sanaga/messaging';
import { Failure } from '../failure.js';

export async function resetSecondFactors(bus: Bus, email: string): Promise<void> {
  const { removed } = await bus
    .call(resetSecondFactorsOf, { email: normalizeEmail(email) })
    .catch((error: unknown) => {
      const isUnknown = error instanceof Refusal && error.code === 'not_found';
      throw isUnknown ? new Failure(`${email} has no account.`) : error;
    });
  console.log(
    removed > 0
      ? `${email} is signed out everywhere, and can sign in without a code.`
      : `${email} has no second factor, so nothing was changed.`,
  );
}
