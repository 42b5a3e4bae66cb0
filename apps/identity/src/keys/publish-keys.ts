import { Controller } from '@nestjs/common';
import {
  listSigningKeys,
  rotateSigningKey,
  type KeyRotation,
  type KeySet,
} from '@sanaga/contracts';
import { Handles, Outbox } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { Not } from 'typeorm';
import { publicKeySet } from './access-tokens.js';
import { KeyRing, lockKeys } from './key-ring.js';
import { SigningKey } from './signing-key.entity.js';

@Controller()
export class PublishKeys {
  constructor(
    private readonly database: Database,
    private readonly keys: KeyRing,
    private readonly outbox: Outbox,
  ) {}

  @Handles(listSigningKeys)
  list(): Promise<KeySet> {
    return publicKeySet(this.database.manager);
  }

  @Handles(rotateSigningKey)
  rotate({ withdrawOldKeys = false }: KeyRotation): Promise<KeySet> {
    return this.database.transaction(async (tx) => {
      await lockKeys(tx);
      const id = await this.keys.add(tx);
      if (withdrawOldKeys) await tx.delete(SigningKey, { id: Not(id) });
      await this.outbox.audit(tx, 'signing-key.rotated', id, { withdrawOldKeys });
      return publicKeySet(tx);
    });
  }
}
