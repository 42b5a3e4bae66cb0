import type { AttachedFile } from '@sanaga/contracts';
import { findRows, LOCKED, updateRow, type Transaction } from '@sanaga/service-kit';
import { FileRecord } from './file.entity.js';

/** Of `ids`, those that `userId` uploaded and no request uses. The lock keeps it so. */
export async function lockUnusedUploads(
  tx: Transaction,
  userId: string,
  ids: string[],
): Promise<FileRecord[]> {
  // Always in the same order, so that two calls cannot deadlock.
  const inOrder = [...new Set(ids.map((id) => id.toLowerCase()))].sort();
  const found = await Promise.all(
    inOrder.map((id) =>
      findRows(tx, FileRecord, { id, uploadedBy: userId }, `AND request_id IS NULL ${LOCKED}`),
    ),
  );
  return found.flat();
}

export async function attachFile(
  tx: Transaction,
  requestId: string,
  { fileId, category }: AttachedFile,
  place: number,
): Promise<void> {
  await updateRow(tx, FileRecord, { id: fileId }, { requestId, category, place, draftId: null });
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
