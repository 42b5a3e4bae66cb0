import { Controller } from '@nestjs/common';
import { discardDraft, Refusal, type Actor, type ById } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { Drafts } from './drafts.js';

@Controller()
export class DiscardDraft {
  constructor(
    private readonly database: Database,
    private readonly drafts: Drafts,
  ) {}

  @Handles(discardDraft)
  async discard({ id }: ById, { userId }: Actor): Promise<null> {
    const existed = await this.database.transaction((tx) => this.drafts.remove(tx, userId, id));
    if (!existed) throw new Refusal('not_found');
    return null;
  }
}
