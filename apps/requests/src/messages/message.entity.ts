import type { Actor, Message, Party, RequestChange } from '@sanaga/contracts';
import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { enclosedIn } from '../files/enclosures.js';
import type { FileRecord } from '../files/file.entity.js';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';

@Entity('messages')
@Index(['requestId', 'createdAt', 'id'])
export class MessageRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => DocumentRequest) requestId!: string;
  @Column('uuid') @Index() authorId!: string;
  @Column('text') author!: Party;
  @Column('text') body!: string;
  /** The change that it came with, and the request's version after that change. */
  @Column('text', { nullable: true }) change!: RequestChange | null;
  @Column('integer', { nullable: true }) requestVersion!: number | null;
  @InstantColumn() createdAt!: Date;
}

export const toMessage = (message: MessageRecord, files: FileRecord[], reader: Actor): Message => ({
  id: message.id,
  author: message.author,
  isMine: message.authorId === reader.userId,
  change: message.change,
  body: message.body,
  files: enclosedIn(message, files),
  createdAt: message.createdAt.toISOString(),
});
