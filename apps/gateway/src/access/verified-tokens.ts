import { Injectable } from '@nestjs/common';
import type { AccessTokenClaims } from '@sanaga/contracts';
import { LRUCache } from 'lru-cache';
import { SigningKeys } from './signing-keys.js';

const MAX_TOKENS = 10_000;
/** A header stays valid with any amount of text after its token. */
const MAX_CHARACTERS = MAX_TOKENS * 1_000;

/** Checking a signature costs as much as a whole read, and comes out the same with the same keys. */
@Injectable()
export class VerifiedTokens {
  private readonly cache = new LRUCache<string, { claims: AccessTokenClaims; keySet: object }>({
    max: MAX_TOKENS,
    maxSize: MAX_CHARACTERS,
    sizeCalculation: (_known, authorization) => authorization.length,
  });

  constructor(private readonly keys: SigningKeys) {}

  /** Calls `verify` unless this very header passed it, with today's keys, and has not expired. */
  async claimsOf(
    authorization: string,
    verify: () => Promise<AccessTokenClaims>,
  ): Promise<AccessTokenClaims> {
    const keySet = this.keys.trusted;
    const known = this.cache.get(authorization);
    if (known && known.keySet === keySet && Date.now() < known.claims.exp * 1000)
      return known.claims;
    const claims = await verify();
    if (keySet) this.cache.set(authorization, { claims, keySet });
    return claims;
  }
}
