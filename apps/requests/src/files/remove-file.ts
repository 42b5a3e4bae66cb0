import { Controller } from '@nestjs/common';
import { found, removeRequestFile, type Actor, type ById } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { lockUnusedUploads } from './attach-files.js';
import { FileCleanup } from './file-cleanup.js';

@Controller()
export class RemoveFile {
  constructor(
    private readonly database: Database,
    private readonly cleanup: FileCleanup,
  ) {}

  @Handles(removeRequestFile)
  async remove({ id }: ById, { userId }: Actor): Promise<null> {
    await this.database.transaction(async (tx) => {
      const [file] = await lockUnusedUploads(tx, userId, [id]);
      await this.cleanup.discard(tx, [found(file)]);
    });
    return null;
  }
}
