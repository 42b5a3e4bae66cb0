import { Controller } from '@nestjs/common';
import {
  agentChanged,
  applicationChanged,
  writePastApplications,
  type InputOf,
  type PastPeopleNews,
  type ReplyOf,
} from '@sanaga/contracts';
import { Batch } from '@sanaga/history';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { ObjectStore, storeDemoFile, UserFile, type DemoFile } from '@sanaga/storage';
import { newsOf } from '../applications/application-news.js';
import { Application } from '../applications/application.entity.js';
import { nextAgentCode } from '../profiles/agent-profiles.js';
import { Agent, toAgentProfile } from '../profiles/agent.entity.js';
import { currentContract } from '../programme/contract.entity.js';
import { pastApplication } from './past-application.js';

function addApplication(batch: Batch, application: Application, demoFile: DemoFile): void {
  const { id, userId, status, createdAt, reviewedAt, reviewedBy } = application;
  const occasion = { at: reviewedAt ?? createdAt, actorId: reviewedBy ?? userId };
  const file = { ...demoFile, ownerId: userId, expiresAt: null, createdAt };
  batch.add(Application, application);
  batch.add(UserFile, { ...file, id: application.idFrontFileId, fileName: 'demo-id-front.png' });
  batch.add(UserFile, { ...file, id: application.idBackFileId, fileName: 'demo-id-back.png' });
  batch.record(applicationChanged, newsOf(application), occasion);
  if (reviewedAt) batch.audit(`application.${status}`, id, { userId }, occasion);
}

@Controller()
export class WritePastApplications {
  constructor(
    private readonly database: Database,
    private readonly store: ObjectStore,
  ) {}

  @Handles(writePastApplications)
  async write(
    input: InputOf<typeof writePastApplications>,
  ): Promise<ReplyOf<typeof writePastApplications>> {
    const demoFile = await storeDemoFile(this.store);
    return this.database.transaction(async (tx) => {
      const { version: contractVersion } = await currentContract(tx);
      const batch = new Batch();
      const agents: PastPeopleNews['agents'] = [];
      for (const applicant of input.applicants) {
        const application = pastApplication(applicant, contractVersion, input.adminId);
        addApplication(batch, application, demoFile);
        const { userId: id, status, coverageAreas, reviewedAt: at } = application;
        if (status !== 'approved' || !at) continue;

        const agent: Agent = (await tx.findOneBy(Agent, { id })) ?? {
          id,
          agentCode: await nextAgentCode(tx),
          isActive: applicant.outcome !== 'deactivated',
          deactivationReason:
            applicant.outcome === 'deactivated' ? 'Your ID card has expired.' : null,
          maxActiveRequests: input.maxActiveRequests,
          coverageAreas,
          version: 1,
          createdAt: at,
        };
        batch.add(Agent, agent);
        agents.push(
          batch.record(agentChanged, { entity: agent, data: toAgentProfile(agent) }, { at }),
        );
      }
      await batch.save(tx);
      return { agents };
    });
  }
}
