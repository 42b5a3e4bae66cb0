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
    order: { id: 'ASC' },
    ...FOR_UPDATE,
  });
}

export async function attachFile(
  tx: Transaction,
  requestId: string,
  { fileId, category }: AttachedFile,
): Promise<void> {
  await tx.update(FileRecord, { id: fileId }, { requestId, category, draftId: null });
}
