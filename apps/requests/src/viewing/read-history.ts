import type { Actor, HistoryEntry, Party } from '@sanaga/contracts';
import { IsNull, Not, type EntityManager } from 'typeorm';
import type { FileRecord } from '../files/file.entity.js';
import { HistoryRecord } from '../lifecycle/history.entity.js';
import { MessageRecord, toMessage } from '../messages/message.entity.js';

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
  const notes = await manager.findBy(MessageRecord, { requestId, requestVersion: Not(IsNull()) });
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
