import { randomUUID } from 'node:crypto';
import { Controller } from '@nestjs/common';
import { uploadRequestFile, type Actor, type StoredFile, type Upload } from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import { Clock } from '@sanaga/service-kit';
import { FileIntake, ObjectStore } from '@sanaga/storage';
import { FileRecord, toStoredFile } from './file.entity.js';

@Controller()
export class UploadFile {
  constructor(
    private readonly intake: FileIntake,
    private readonly store: ObjectStore,
    private readonly idempotency: Idempotency,
    private readonly clock: Clock,
  ) {}

  @Handles(uploadRequestFile)
  async upload(upload: Upload, { userId }: Actor): Promise<StoredFile> {
    const accepted = await this.intake.accept(upload, `document-requests/${userId}`);
    const { key, digest, fileName, format, fileSize, sentSize } = accepted;
    const file: FileRecord = {
      id: randomUUID(),
      uploadedBy: userId,
      requestId: null,
      category: null,
      storageKey: key,
      fileName,
      format,
      fileSize,
      sentSize,
      createdAt: this.clock.now(),
    };

    const stored = await this.idempotency.once(
      uploadRequestFile,
      { digest, fileName },
      async (tx) => {
        await tx.insert(FileRecord, file);
        return toStoredFile(file);
      },
    );
    const isRepeat = stored.id !== file.id;
    if (isRepeat) await this.store.remove(key);
    return stored;
  }
}
