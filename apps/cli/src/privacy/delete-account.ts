import { deleteAccountOf } from '@sanaga/contracts';
import type { Bus } from '@sanaga/messaging';
import { isUUID } from 'class-validator';
import { EXIT, Failure } from '../failure.js';

export async function deleteAccount(bus: Bus, userId: string): Promise<void> {
  if (!isUUID(userId, 'loose')) throw new Failure(`"${userId}" is not a user's id.`, EXIT.usage);
  await bus.call(deleteAccountOf, { userId: userId.toLowerCase() });
  console.log(
    'The deletion has begun. If a request or money is open, the account reopens instead.',
  );
}
