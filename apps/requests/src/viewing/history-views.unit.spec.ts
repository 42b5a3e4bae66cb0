import type { Actor } from '@sanaga/contracts';
import { MAX_NOTE_LENGTH } from '@sanaga/domain';
import type { DetailsRecords } from './details-records.js';
import { historyOf } from './history-views.js';

test('hundreds of long corrections fit in one reply, and the latest keep their values', () => {
  const edits = [
    { field: 'notes', from: 'é'.repeat(MAX_NOTE_LENGTH), to: 'è'.repeat(MAX_NOTE_LENGTH) },
  ];
  const history = Array.from({ length: 500 }, () => ({ edits, changedAt: new Date() }));
  const records = { history, notes: [], files: [] } as unknown as DetailsRecords;

  const shown = historyOf(records, 'admin', {} as Actor);

  expect(shown).toHaveLength(500);
  expect(shown.at(-1)?.edits).toEqual(edits);
  expect(Buffer.byteLength(JSON.stringify(shown))).toBeLessThan(256 * 1024);
});
