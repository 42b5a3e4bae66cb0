import type { Actor, HistoryEntry, Party } from '@sanaga/contracts';
import type { HistoryRecord } from '../lifecycle/history.entity.js';
import { toMessage } from '../messages/message.entity.js';
import type { DetailsRecords } from './details-records.js';

/** Keeps the reply well under NATS's 1 MB. The customer's export still has the older ones. */
const MAX_EDITS_BYTES = 128 * 1024;

/** Drops the old and new values of the earliest entries, once the later ones fill the limit. */
function withLatestEdits(history: HistoryRecord[]): HistoryRecord[] {
  let bytes = 0;
  return history
    .toReversed()
    .map((entry) => {
      bytes += Buffer.byteLength(JSON.stringify(entry.edits));
      return bytes > MAX_EDITS_BYTES ? { ...entry, edits: null } : entry;
    })
    .toReversed();
}

export function historyOf(
  { history, notes, files }: DetailsRecords,
  party: Party,
  reader: Actor,
): HistoryEntry[] {
  return withLatestEdits(history).map((entry) => {
    const { version, change, actor, fromStatus, toStatus, changedAt, adminNotes, edits } = entry;
    const note = notes.find(({ requestVersion }) => requestVersion === version);
    return {
      change,
      actor,
      fromStatus,
      toStatus,
      changedAt: changedAt.toISOString(),
      message: note ? toMessage(note, files, reader) : null,
      adminNotes: party === 'admin' ? adminNotes : null,
      edits: (edits ?? []).filter(({ field }) => party !== 'agent' || field !== 'address'),
    };
  });
}
