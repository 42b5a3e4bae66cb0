import type { AttachedFile } from '@sanaga/contracts';
import { FOR_UPDATE, type Transaction } from '@sanaga/service-kit';
import { In, IsNull } from 'typeorm';
import { FileRecord } from './file.entity.js';

/** Of `ids`, those that `userId` uploaded and no request uses. The lock keeps it so. */
export function lockUnusedUploads(
  tx: Transaction,
  userId: string,
  ids: string[],
): Promise<FileRecord[]> {
  return tx.find(FileRecord, {
    where: { id: In(ids), uploadedBy: userId, requestId: IsNull() },
    // Every call locks files in the same order, so that two calls cannot deadlock.
    order: { id: 'ASC' },
    ...FOR_UPDATE,
  });
}

export async function attachFile(
  tx: Transaction,
  requestId: string,
  { fileId, category }: AttachedFile,
  place: number,
): Promise<void> {
  await tx.update(FileRecord, { id: fileId }, { requestId, category, place, draftId: null });
}

/** Puts a file after those that the request has. The request must be locked. */
export async function appendFile(
  tx: Transaction,
  requestId: string,
  file: AttachedFile,
): Promise<void> {
  const lastPlace = await tx.maximum(FileRecord, 'place', { requestId });
  await attachFile(tx, requestId, file, (lastPlace ?? 0) + 1);
}
