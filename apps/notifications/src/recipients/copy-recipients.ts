import { Injectable } from '@nestjs/common';
import { accountChanged, type EventOf } from '@sanaga/contracts';
import { fullName } from '@sanaga/domain';
import { OnEvent } from '@sanaga/messaging';
import { keepNewest, type Transaction } from '@sanaga/service-kit';
import { SendEmails } from '../email/send-emails.job.js';
import { Recipient } from './recipient.entity.js';

@Injectable()
export class CopyRecipients {
  constructor(private readonly emails: SendEmails) {}

  @OnEvent(accountChanged)
  async copy(event: EventOf<typeof accountChanged>, tx: Transaction): Promise<void> {
    const { data, personal, entityVersion } = event;
    await keepNewest(tx, Recipient, {
      id: data.userId,
      email: personal?.email ?? null,
      name: personal ? fullName(personal) : '',
      language: data.language,
      wantsEmail: true,
      wantsInbox: true,
      version: entityVersion,
    });
    // Mail may have been waiting for this account.
    this.emails.wakeAfter(tx);
  }
}
