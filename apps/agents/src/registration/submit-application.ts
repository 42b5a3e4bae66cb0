import { randomUUID } from 'node:crypto';
import { Controller } from '@nestjs/common';
import {
  Refusal,
  submitApplication,
  type Actor,
  type ApplicationState,
  type NewApplication,
} from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import { Clock, violates } from '@sanaga/service-kit';
import { UserFiles } from '@sanaga/storage';
import { ApplicationNews } from '../applications/application-news.js';
import { fileIdsOf, toState } from '../applications/application-views.js';
import { Application, ONE_OPEN_APPLICATION } from '../applications/application.entity.js';
import { offeredCities } from '../programme/city.entity.js';
import { currentContract } from '../programme/contract.entity.js';
import { Draft } from './draft.entity.js';
import { lockDraft } from './lock-draft.js';
import { readApplication } from './read-application.js';

function refuseSecondApplication(error: unknown): never {
  throw violates(error, ONE_OPEN_APPLICATION) ? new Refusal('application_exists') : error;
}

@Controller()
export class SubmitApplication {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly files: UserFiles,
    private readonly news: ApplicationNews,
    private readonly clock: Clock,
  ) {}

  @Handles(submitApplication)
  submit(form: NewApplication, actor: Actor): Promise<ApplicationState> {
    return this.idempotency.once(submitApplication, form, async (tx) => {
      if (!actor.profileComplete) throw new Refusal('profile_incomplete');
      if (!actor.legalAccepted) throw new Refusal('legal_acceptance_required');

      const { userId, countryOfResidence } = actor;
      await lockDraft(tx, userId, form.draftEditor);
      const answers = readApplication(form, {
        cities: await offeredCities(tx),
        files: await this.files.find(tx, userId, fileIdsOf(form)),
        countryOfResidence,
      });
      const { version: contractVersion } = await currentContract(tx);
      if (form.agentContractVersion !== contractVersion) {
        throw new Refusal('agent_contract_outdated');
      }

      const application: Application = {
        ...answers,
        id: randomUUID(),
        userId,
        contractVersion,
        status: 'pending',
        completedStages: [],
        adminNotes: null,
        reviewedBy: null,
        reviewedAt: null,
        version: 1,
        createdAt: this.clock.now(),
      };
      await tx.insert(Application, application).catch(refuseSecondApplication);
      await tx.delete(Draft, { userId });
      await this.files.keep(tx, userId, fileIdsOf(application), null);
      await this.news.publish(tx, application);
      return toState(application);
    });
  }
}
