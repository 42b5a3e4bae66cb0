import { Controller } from '@nestjs/common';
import {
  copyPastPeople,
  writePastRequests,
  type Chapter,
  type PastPeopleNews,
  type ReplyOf,
} from '@sanaga/contracts';
import { Batch } from '@sanaga/history';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { ObjectStore, storeDemoFile, type DemoFile } from '@sanaga/storage';
import { CourierRecord } from '../catalogue/courier.entity.js';
import { DocumentTypeRecord } from '../catalogue/document-type.entity.js';
import { currentTerms } from '../catalogue/settings.entity.js';
import { ShippingZoneRecord } from '../catalogue/shipping-zone.entity.js';
import { AgentCopy } from '../copies/agent-copy.entity.js';
import { toAgentCopy, toPersonCopy } from '../copies/keep-copies.js';
import { PersonCopy } from '../copies/person-copy.entity.js';
import type { Stage } from './past-order.js';
import { playStory } from './play-story.js';

@Controller()
export class WritePastRequests {
  private demoFile?: DemoFile;

  constructor(
    private readonly database: Database,
    private readonly store: ObjectStore,
  ) {}

  @Handles(copyPastPeople)
  async copyPeople({ accounts, agents }: PastPeopleNews): Promise<null> {
    const batch = new Batch();
    for (const event of accounts) batch.add(PersonCopy, toPersonCopy(event));
    for (const event of agents) batch.add(AgentCopy, toAgentCopy(event));
    await this.database.transaction((tx) => batch.save(tx));
    return null;
  }

  @Handles(writePastRequests)
  async write({ stories, adminId, untilMs }: Chapter): Promise<ReplyOf<typeof writePastRequests>> {
    const stage = await this.setStage(adminId);
    const batch = new Batch();
    const trails = stories.map((story) => playStory(story, stage, batch, new Date(untilMs)));
    await this.database.transaction((tx) => batch.save(tx));
    return { trails };
  }

  private async setStage(adminId: string): Promise<Stage> {
    const { manager } = this.database;
    return {
      types: await manager.find(DocumentTypeRecord, {
        where: { isActive: true },
        relations: { form: true },
        order: { name: 'ASC' },
      }),
      zones: await manager.find(ShippingZoneRecord),
      couriers: await manager.find(CourierRecord, { order: { position: 'ASC' } }),
      terms: await currentTerms(manager),
      demoFile: (this.demoFile ??= await storeDemoFile(this.store)),
      adminId,
    };
  }
}
