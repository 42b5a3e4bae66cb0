import { Controller } from '@nestjs/common';
import {
  getApplicationDraft,
  Refusal,
  saveApplicationDraft,
  type Actor,
  type ApplicationDraft,
  type ApplicationDraftContent,
  type SavedApplicationDraft,
} from '@sanaga/contracts';
import { addDays } from '@sanaga/domain';
import { Handles } from '@sanaga/messaging';
import { Clock, Database } from '@sanaga/service-kit';
import { toStoredFile, UserFiles } from '@sanaga/storage';
import type { EntityManager } from 'typeorm';
import { fileIdsOf, toDraft } from '../applications/application-views.js';
import { latestApplication } from '../applications/application.entity.js';
import { Draft } from './draft.entity.js';
import { lockDraft } from './lock-draft.js';

const DRAFT_DAYS = 30;

async function startingPoint(
  manager: EntityManager,
  userId: string,
): Promise<ApplicationDraft | null> {
  const latest = await latestApplication(manager, userId);
  return latest?.status === 'rejected' ? toDraft(latest) : null;
}

@Controller()
export class KeepDraft {
  constructor(
    private readonly database: Database,
    private readonly files: UserFiles,
    private readonly clock: Clock,
  ) {}

  @Handles(getApplicationDraft)
  async get(_input: null, { userId }: Actor): Promise<SavedApplicationDraft> {
    const { manager } = this.database;
    const saved = await manager.findOneBy(Draft, { userId });
    const draft = saved?.answers ?? (await startingPoint(manager, userId));
    const files = draft ? await this.files.find(manager, userId, fileIdsOf(draft)) : [];
    return { version: saved?.version ?? 0, draft, files: files.map(toStoredFile) };
  }

  @Handles(saveApplicationDraft)
  save({ draftEditor, ...answers }: ApplicationDraftContent, { userId }: Actor): Promise<null> {
    return this.database.transaction(async (tx) => {
      const saved = await lockDraft(tx, userId, draftEditor);
      const latest = await latestApplication(tx, userId);
      if (latest && latest.status !== 'rejected') throw new Refusal('application_exists');

      const expiresAt = addDays(this.clock.now(), DRAFT_DAYS);
      const revision = {
        version: (saved?.version ?? 0) + 1,
        editorId: draftEditor?.editorId ?? null,
      };
      await tx.upsert(Draft, { userId, answers, expiresAt, ...revision }, ['userId']);
      await this.files.keep(tx, userId, fileIdsOf(answers), expiresAt);
      return null;
    });
  }
}
