import { invalid } from '@sanaga/contracts';
import type { EntityManager } from 'typeorm';
import { readSettings } from './settings.entity.js';

export async function requireDepositWithinBounds(
  manager: EntityManager,
  amountCents: number,
): Promise<void> {
  const { minDepositCents, maxDepositCents } = await readSettings(manager);
  if (amountCents < minDepositCents) {
    throw invalid({ amountCents: { code: 'too_small', limit: minDepositCents } });
  }
  if (amountCents > maxDepositCents) {
    throw invalid({ amountCents: { code: 'too_large', limit: maxDepositCents } });
  }
}
