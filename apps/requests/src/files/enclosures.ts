import { randomUUID } from 'node:crypto';
import { invalid, type StoredFile } from '@sanaga/contracts';
import type { Transaction } from '@sanaga/service-kit';
import { lockUnusedUploads } from './attach-files.js';
import { FileRecord, inOrder, toStoredFile } from './file.entity.js';

/** Makes the author's uploads part of a message or a dispute. */
export async function enclose(
  tx: Transaction,
  { id, requestId }: { id: string; requestId: string },
  authorId: string,
  fileIds: string[] = [],
): Promise<FileRecord[]> {
  if (fileIds.length === 0) return [];
  const files = await lockUnusedUploads(tx, authorId, fileIds);
  if (files.length !== fileIds.length) throw invalid({ fileIds: { code: 'unknown_file' } });
  const enclosure = { requestId, category: 'attachment', enclosedIn: id };
  const places = fileIds.map((fileId) => fileId.toLowerCase());
  const enclosed: FileRecord[] = [];
  for (const file of files) {
    const changes = { ...enclosure, place: places.indexOf(file.id) };
    await tx.update(FileRecord, { id: file.id }, changes);
    enclosed.push({ ...file, ...changes });
  }
  return enclosed;
}

export async function copyEnclosures(
  tx: Transaction,
  files: FileRecord[],
  { id: enclosedIn, requestId }: { id: string; requestId: string },
): Promise<void> {
  for (const file of files) {
    await tx.insert(FileRecord, {
      ...file,
      id: randomUUID(),
      requestId,
      enclosedIn,
      draftId: null,
    });
  }
}

export const enclosedIn = ({ id }: { id: string }, files: FileRecord[]): StoredFile[] =>
  inOrder(files.filter((file) => file.enclosedIn === id)).map(toStoredFile);
