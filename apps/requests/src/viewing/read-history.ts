import type { Actor, HistoryEntry, Party } from '@sanaga/contracts';
import { IsNull, Not, type EntityManager } from 'typeorm';
import type { FileRecord } from '../files/file.entity.js';
import { HistoryRecord } from '../lifecycle/history.entity.js';
import { MessageRecord, toMessage } from '../messages/message.entity.js';

/** Keeps the reply well under NATS's 1 MB. Older notes are still in the thread. */
const MAX_NOTES = 30;

export async function readHistory(
  manager: EntityManager,
  requestId: string,
  files: FileRecord[],
  { party, actor }: { party: Party; actor: Actor },
): Promise<HistoryEntry[]> {
  const history = await manager.find(HistoryRecord, {
    where: { requestId },
    order: { version: 'ASC' },
  });
  const notes = await manager.find(MessageRecord, {
    where: { requestId, requestVersion: Not(IsNull()) },
    order: { requestVersion: 'DESC' },
    take: MAX_NOTES,
  });
  return history.map(({ version, change, fromStatus, toStatus, changedAt, adminNotes }) => {
    const note = notes.find(({ requestVersion }) => requestVersion === version);
    return {
      change,
      fromStatus,
      toStatus,
      changedAt: changedAt.toISOString(),
      message: note ? toMessage(note, files, actor) : null,
      adminNotes: party === 'admin' ? adminNotes : null,
    };
  });
}
