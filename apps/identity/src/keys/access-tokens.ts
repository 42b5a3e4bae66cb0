import { createPublicKey } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ACCESS_TOKEN, type AccessTokenClaims, type KeySet } from '@sanaga/contracts';
import { Clock } from '@sanaga/service-kit';
import { createLocalJWKSet, jwtVerify, SignJWT } from 'jose';
import type { EntityManager } from 'typeorm';
import { KeyRing } from './key-ring.js';
import { SigningKey } from './signing-key.entity.js';

const LIFETIME_SECONDS = 15 * 60;

export async function publicKeySet(manager: EntityManager): Promise<KeySet> {
  const keys = await manager.find(SigningKey, { order: { createdAt: 'DESC' } });
  return {
    keys: keys.map(({ id, publicKey }) => {
      const {
        kty = '',
        crv = '',
        x = '',
        y = '',
      } = createPublicKey(publicKey).export({ format: 'jwk' });
      return { kid: id, alg: ACCESS_TOKEN.algorithm, use: 'sig', kty, crv, x, y };
    }),
  };
}

@Injectable()
export class AccessTokens {
  constructor(
    private readonly keys: KeyRing,
    private readonly clock: Clock,
  ) {}

  async issue(
    manager: EntityManager,
    { sub, sid }: Omit<AccessTokenClaims, 'exp'>,
  ): Promise<{ accessToken: string; expiresIn: number }> {
    const { id, key } = await this.keys.current(manager);
    const nowSeconds = Math.floor(this.clock.now().getTime() / 1000);
    const accessToken = await new SignJWT({ sub, sid })
      .setProtectedHeader({ alg: ACCESS_TOKEN.algorithm, kid: id })
      .setIssuer(ACCESS_TOKEN.issuer)
      .setAudience(ACCESS_TOKEN.audience)
      .setIssuedAt(nowSeconds)
      .setExpirationTime(nowSeconds + LIFETIME_SECONDS)
      .sign(key);
    return { accessToken, expiresIn: LIFETIME_SECONDS };
  }

  async read(manager: EntityManager, token: string): Promise<AccessTokenClaims | undefined> {
    const keySet = createLocalJWKSet(await publicKeySet(manager));
    const verified = await jwtVerify<AccessTokenClaims>(token, keySet).catch(() => undefined);
    return verified?.payload;
  }
}
