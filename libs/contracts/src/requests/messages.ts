import { MAX_NOTE_LENGTH } from '@sanaga/domain';
import { defineCall, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { pageOf, type ById, type PageQuery } from '../protocol/page.js';
import { StoredFile } from './files.js';
import { PARTIES, REQUEST_CHANGES, type Party, type RequestChange } from './vocabulary.js';

export const Attachments = () =>
  Field.Ids({ optional: true, max: 5, description: 'Uploads from POST /request-files' });

export class NewMessage {
  @Field.Text({ max: MAX_NOTE_LENGTH }) body!: string;
  @Attachments() fileIds?: string[];
}

export class Message {
  @Field.Id() id!: string;
  @Field.OneOf(PARTIES, { name: 'Party' }) author!: Party;
  @Field.Flag() isMine!: boolean;
  @Field.OneOf(REQUEST_CHANGES, {
    name: 'RequestChange',
    nullable: true,
    description: 'The change that it came with, if it is more than a message',
  })
  change!: RequestChange | null;
  @Field.Text({ max: MAX_NOTE_LENGTH }) body!: string;
  @Field.ListOf(StoredFile) files!: StoredFile[];
  @Field.Instant() createdAt!: string;
}

/** Newest first. The customer, the agent and admins share one thread. */
export const listMessages = defineCall({
  subject: 'requests.list-messages',
  access: 'signed-in',
  input: shape<ById & PageQuery>(),
  reply: pageOf(Message),
});

export const postMessage = defineCall({
  subject: 'requests.post-message',
  access: 'signed-in',
  input: shape<ById & NewMessage>(),
  reply: Message,
  idempotent: true,
});
