import { Controller } from '@nestjs/common';
import { invalid, Refusal, saveDraft, type Actor, type InputOf } from '@sanaga/contracts';
import { hasSeenDraft } from '@sanaga/domain';
import { Handles, Live } from '@sanaga/messaging';
import { Clock, Database, FOR_UPDATE, type Transaction } from '@sanaga/service-kit';
import { In, IsNull } from 'typeorm';
import { activeType } from '../catalogue/active-type.js';
import { FileRecord } from '../files/file.entity.js';
import { lockBelongings } from '../files/lock-belongings.js';
import { OrderRecord } from '../lifecycle/order.entity.js';
import { DraftRecord } from './draft.entity.js';

const MAX_DRAFTS = 10;
const MAX_DRAFT_LENGTH = 128_000;

/** Returns whether it is new. */
async function write(
  tx: Transaction,
  draft: Omit<DraftRecord, 'version'>,
  seenVersion?: number,
): Promise<boolean> {
  const { id, customerId, editorId } = draft;
  const saved = await tx.findOne(DraftRecord, { where: { id, customerId }, ...FOR_UPDATE });
  if (saved) {
    if (!hasSeenDraft({ editorId, seenVersion }, saved)) throw new Refusal('draft_changed');
    await tx.update(DraftRecord, { id }, { ...draft, version: saved.version + 1 });
    return false;
  }

  if (await tx.existsBy(OrderRecord, { customerId, draftId: id })) {
    throw new Refusal('draft_submitted');
  }
  const first = { ...draft, version: 1 };
  await tx.createQueryBuilder().insert().into(DraftRecord).values(first).orIgnore().execute();
  if (!(await tx.existsBy(DraftRecord, { id, customerId }))) throw new Refusal('not_found');
  if ((await tx.countBy(DraftRecord, { customerId })) > MAX_DRAFTS) {
    throw new Refusal('too_many_drafts');
  }
  return true;
}

@Controller()
export class SaveDraft {
  constructor(
    private readonly database: Database,
    private readonly live: Live,
    private readonly clock: Clock,
  ) {}

  @Handles(saveDraft)
  async save(
    { id, editorId, seenVersion, documentTypeId, values, files = [] }: InputOf<typeof saveDraft>,
    { userId }: Actor,
  ): Promise<null> {
    if (JSON.stringify(values).length > MAX_DRAFT_LENGTH) {
      throw invalid({ values: { code: 'too_long', limit: MAX_DRAFT_LENGTH } });
    }
    await this.database.transaction(async (tx) => {
      await lockBelongings(tx, userId);
      await activeType(tx, documentTypeId);
      const draft = {
        id,
        editorId,
        customerId: userId,
        documentTypeId,
        typedValues: values,
        files,
        updatedAt: this.clock.now(),
      };
      const isNew = await write(tx, draft, seenVersion);

      // A file that is gone or taken is passed over, rather than losing what was typed.
      const named = { id: In(files.map(({ fileId }) => fileId)), uploadedBy: userId };
      await tx.update(FileRecord, { draftId: id }, { draftId: null });
      await tx.update(FileRecord, { ...named, requestId: IsNull() }, { draftId: id });
      if (isNew) this.live.announce(tx, 'drafts', { userId });
    });
    return null;
  }
}
