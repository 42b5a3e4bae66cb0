import { Controller } from '@nestjs/common';
import {
  found,
  getApplication,
  getApplicationFileLink,
  type ApplicationDetails,
  type ById,
  type FileLink,
  type InputOf,
} from '@sanaga/contracts';
import { Handles, Outbox } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { toStoredFile, UserFiles } from '@sanaga/storage';
import type { EntityManager } from 'typeorm';
import { fileIdsOf, toSummary } from '../applications/application-views.js';
import { Application } from '../applications/application.entity.js';
import { Agent } from '../profiles/agent.entity.js';
import { findSimilar } from './similar-applications.js';

@Controller()
export class GetApplication {
  constructor(
    private readonly database: Database,
    private readonly files: UserFiles,
    private readonly outbox: Outbox,
  ) {}

  @Handles(getApplication)
  async get({ id }: ById): Promise<ApplicationDetails> {
    const { manager } = this.database;
    const { application, fileOf } = await this.open(manager, id);
    return {
      ...toSummary(application),
      whatsappNumber: application.whatsappNumber,
      address: application.address,
      city: application.city,
      idNumber: application.idNumber,
      idFront: toStoredFile(fileOf(application.idFrontFileId)),
      idBack: toStoredFile(fileOf(application.idBackFileId)),
      certifications: application.certificationFileIds.map(fileOf).map(toStoredFile),
      guarantors: [application.guarantor1, application.guarantor2],
      hasAgentProfile: await manager.existsBy(Agent, { id: application.userId }),
      agentContractVersion: application.contractVersion,
      similar: await findSimilar(manager, application),
    };
  }

  @Handles(getApplicationFileLink)
  async getFileLink(input: InputOf<typeof getApplicationFileLink>): Promise<FileLink> {
    const { id, fileId, download } = input;
    const file = await this.database.transaction(async (tx) => {
      const viewed = (await this.open(tx, id)).fileOf(fileId);
      await this.outbox.audit(tx, 'file.viewed', fileId, { applicationId: id });
      return viewed;
    });
    return { url: this.files.signedLink(file, download) };
  }

  private async open(manager: EntityManager, id: string) {
    const application = found(await manager.findOneBy(Application, { id }));
    const files = await this.files.find(manager, application.userId, fileIdsOf(application));
    const fileOf = (fileId: string) => found(files.find((file) => file.id === fileId));
    return { application, fileOf };
  }
}
