import { Controller } from '@nestjs/common';
import { listSigningKeys, type ReplyOf } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { publicKeySet } from './access-tokens.js';

@Controller()
export class PublishKeys {
  constructor(private readonly database: Database) {}

  @Handles(listSigningKeys)
  list(): Promise<ReplyOf<typeof listSigningKeys>> {
    return publicKeySet(this.database.manager);
  }
}
