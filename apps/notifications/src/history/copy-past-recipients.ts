import { Controller } from '@nestjs/common';
import { copyPastRecipients, type InputOf } from '@sanaga/contracts';
import { Batch } from '@sanaga/history';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { toRecipient } from '../recipients/copy-recipients.js';
import { Recipient } from '../recipients/recipient.entity.js';

@Controller()
export class CopyPastRecipients {
  constructor(private readonly database: Database) {}

  @Handles(copyPastRecipients)
  async copy({ accounts }: InputOf<typeof copyPastRecipients>): Promise<null> {
    const batch = new Batch();
    for (const event of accounts) batch.add(Recipient, toRecipient(event));
    await this.database.transaction((tx) => batch.save(tx));
    return null;
  }
}
