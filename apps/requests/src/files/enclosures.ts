import { invalid, type StoredFile } from '@sanaga/contracts';
import type { Transaction } from '@sanaga/service-kit';
import { In } from 'typeorm';
import { lockUnusedUploads } from './attach-files.js';
import { FileRecord, toStoredFile } from './file.entity.js';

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
  await tx.update(FileRecord, { id: In(fileIds) }, enclosure);
  return files.map((file) => ({ ...file, ...enclosure }));
}

export const enclosedIn = ({ id }: { id: string }, files: FileRecord[]): StoredFile[] =>
  files.filter((file) => file.enclosedIn === id).map(toStoredFile);
