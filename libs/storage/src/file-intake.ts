import { createHash, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Refusal, type Upload } from '@sanaga/contracts';
import { FILE_TYPES, type FileFormat } from '@sanaga/domain';
import { log } from '@sanaga/service-kit';
import pLimit from 'p-limit';
import { cleanFile, type FileRules } from './clean-file.js';
import { safeFileName } from './file-name.js';
import { ObjectStore } from './object-store.js';

/** Decoding a photo takes hundreds of megabytes, so few run at once and few wait. */
const MAX_RUNNING = 2;
const MAX_WAITING = 100;

export interface AcceptedFile {
  key: string;
  fileName: string;
  format: FileFormat;
  fileType: string;
  fileSize: number;
  /** Converting a photo changes its size. */
  sentSize: number;
  /** Of the bytes as they were sent: tells a repeated upload from another. */
  digest: string;
}

/** Turns an unchecked upload into a stored file, or refuses it with the reason. */
@Injectable()
export class FileIntake {
  private readonly limit = pLimit(MAX_RUNNING);

  constructor(private readonly store: ObjectStore) {}

  /** `folder` is where the file is kept, such as `document-requests/<userId>`. */
  async accept(upload: Upload, folder: string, rules: FileRules = {}): Promise<AcceptedFile> {
    try {
      if (this.limit.pendingCount >= MAX_WAITING) throw new Refusal('service_unavailable');
      return await this.limit(() => this.checkAndStore(upload, folder, rules));
    } finally {
      await this.store.remove(upload.key).catch((error: unknown) => {
        log.warn({ err: error }, 'An upload was left for the bucket to expire');
      });
    }
  }

  private async checkAndStore(
    upload: Upload,
    folder: string,
    rules: FileRules,
  ): Promise<AcceptedFile> {
    const sent = await this.store.read(upload.key);
    const { content, format } = await cleanFile(sent, rules);
    const key = `${folder}/${randomUUID()}.${format}`;
    await this.store.put(key, content, FILE_TYPES[format]);
    return {
      key,
      format,
      fileName: safeFileName(upload.fileName ?? '', format),
      fileType: FILE_TYPES[format],
      fileSize: content.length,
      sentSize: sent.length,
      digest: createHash('sha256').update(sent).digest('base64url'),
    };
  }
}
