import { Controller } from '@nestjs/common';
import { uploadApplicationFile, type Actor, type StoredFile, type Upload } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { UserFiles } from '@sanaga/storage';

export const APPLICATION_FOLDER = 'kyc-documents/agent-applications';

@Controller()
export class UploadApplicationFile {
  constructor(private readonly files: UserFiles) {}

  @Handles(uploadApplicationFile)
  upload(upload: Upload, { userId }: Actor): Promise<StoredFile> {
    const destination = { ownerId: userId, folder: APPLICATION_FOLDER };
    return this.files.add(uploadApplicationFile, upload, destination);
  }
}
