import { createPublicKey, type KeyObject } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { listSigningKeys } from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { decodeProtectedHeader } from 'jose';

/** How long a withdrawn key may still be trusted. */
const MAX_AGE_MS = 60_000;

/** The public keys of `identity`, fetched again when they are old or a token names a new one. */
@Injectable()
export class SigningKeys {
  private keys = new Map<string | undefined, KeyObject>();
  private fetchedAt = -Infinity;
  private fetching?: Promise<void>;

  constructor(private readonly bus: Bus) {}

  async verifying(token: string): Promise<KeyObject> {
    const { kid } = decodeProtectedHeader(token);
    const areOld = performance.now() - this.fetchedAt > MAX_AGE_MS;
    if (areOld || !this.keys.has(kid)) {
      // One fetch at a time, however many made-up key ids arrive.
      await (this.fetching ??= this.fetch().finally(() => (this.fetching = undefined)));
    }
    const key = this.keys.get(kid);
    if (!key) throw new Error('The token names an unknown key');
    return key;
  }

  private async fetch(): Promise<void> {
    const { keys } = await this.bus.call(listSigningKeys, null);
    this.keys = new Map(
      keys.map((key) => [key.kid, createPublicKey({ key: { ...key }, format: 'jwk' })]),
    );
    this.fetchedAt = performance.now();
  }
}
