import { DAY_MS } from '@sanaga/domain';
import type { Account } from '../accounts/account.entity.js';

const FIRST_SECONDS = 60;
const STEP_SECONDS = 30;
const MAX_SECONDS = 300;

type Resends = Pick<Account, 'verificationResends' | 'verificationResentAt'>;

const msSinceLast = ({ verificationResentAt }: Resends, now: Date): number =>
  verificationResentAt ? now.getTime() - verificationResentAt.getTime() : Infinity;

export function cooldownSecondsLeft(resends: Resends, now: Date): number {
  const steps = resends.verificationResends - 1;
  const cooldown = Math.min(FIRST_SECONDS + STEP_SECONDS * steps, MAX_SECONDS);
  return Math.max(0, Math.ceil(cooldown - msSinceLast(resends, now) / 1000));
}

/** The count starts again after a quiet day. */
export const afterResend = (resends: Resends, now: Date): Resends => ({
  verificationResends: msSinceLast(resends, now) < DAY_MS ? resends.verificationResends + 1 : 1,
  verificationResentAt: now,
});
