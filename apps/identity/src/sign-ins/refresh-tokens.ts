// A token is not spent by being used, since the reply may be lost and other tabs may send it too.
// It is retired when a later one is used. Whoever shows it after that holds a copy.
import type { Transaction } from '@sanaga/service-kit';
import { hashOf, newToken } from '../identity-secrets.js';
import { RefreshToken } from './refresh-token.entity.js';

/** Requests of several tabs can overtake each other by this much. */
const OVERTAKING_MS = 10_000;

const settledBefore = (now: Date): Date => new Date(now.getTime() - OVERTAKING_MS);

export const isReuse = ({ retiredAt }: RefreshToken, now: Date): boolean =>
  !!retiredAt && retiredAt < settledBefore(now);

export async function issueRefreshToken(
  tx: Transaction,
  signInId: string,
  now: Date,
  parentHash: string | null = null,
): Promise<string> {
  const token = newToken();
  await tx.insert(RefreshToken, { tokenHash: hashOf(token), signInId, parentHash, createdAt: now });
  return token;
}

export async function rotateRefreshToken(
  tx: Transaction,
  shown: RefreshToken,
  now: Date,
): Promise<string> {
  if (!shown.retiredAt) {
    // Tokens issued a moment ago are spared: any of them may be the last to reach the cookie jar.
    await tx.query(
      `UPDATE refresh_tokens SET retired_at = $1
       WHERE sign_in_id = $2 AND retired_at IS NULL AND token_hash <> $3
         AND (token_hash = $4 OR created_at < $5)`,
      [now, shown.signInId, shown.tokenHash, shown.parentHash, settledBefore(now)],
    );
  }
  return issueRefreshToken(tx, shown.signInId, now, shown.tokenHash);
}
