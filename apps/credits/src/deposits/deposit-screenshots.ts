import { Controller } from '@nestjs/common';
import {
  found,
  getDepositScreenshot,
  uploadDepositScreenshot,
  type Actor,
  type ById,
  type ScreenshotLink,
  type StoredFile,
  type Upload,
} from '@sanaga/contracts';
import { IMAGE_FORMATS } from '@sanaga/domain';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { UserFile, UserFiles } from '@sanaga/storage';
import { IncomingPayment } from '../incoming/incoming-payment.entity.js';
import { Screenshot } from './screenshot.entity.js';

export const SCREENSHOT_FOLDER = 'deposits';

@Controller()
export class DepositScreenshots {
  constructor(
    private readonly database: Database,
    private readonly files: UserFiles,
  ) {}

  @Handles(uploadDepositScreenshot)
  upload(upload: Upload, { userId }: Actor): Promise<StoredFile> {
    const destination = { ownerId: userId, folder: SCREENSHOT_FOLDER, formats: IMAGE_FORMATS };
    return this.files.add(uploadDepositScreenshot, upload, destination);
  }

  @Handles(getDepositScreenshot)
  async getLink({ id }: ById): Promise<ScreenshotLink> {
    const { manager } = this.database;
    found(await manager.findOneBy(IncomingPayment, { id, purpose: 'deposit' }));
    const screenshot = await manager.findOneBy(Screenshot, { depositId: id });
    if (!screenshot) return { url: null };
    const file = await manager.findOneByOrFail(UserFile, { id: screenshot.fileId });
    return { url: this.files.signedLink(file) };
  }
}
