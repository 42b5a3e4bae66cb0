import { randomUUID } from 'node:crypto';
import {
  Refusal,
  type Actor,
  type Message,
  type NewMessage,
  type Party,
  type RequestChange,
} from '@sanaga/contracts';
import type { Transaction } from '@sanaga/service-kit';
import { enclose } from '../files/enclosures.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { MessageRecord, toMessage } from './message.entity.js';

/** Each side has its own allowance, so that none can use up another's. */
const MAX_MESSAGES_PER_AUTHOR = 200;

interface Occasion {
  actor: Actor;
  party: Party;
  now: Date;
  /** The change that the locked request is about to get. */
  change?: RequestChange;
}

export async function writeMessage(
  tx: Transaction,
  request: DocumentRequest,
  { body, fileIds }: NewMessage,
  { actor, party, now, change }: Occasion,
): Promise<Message> {
  const authorship = { requestId: request.id, authorId: actor.userId };
  if ((await tx.countBy(MessageRecord, authorship)) >= MAX_MESSAGES_PER_AUTHOR) {
    throw new Refusal('thread_closed');
  }
  const message: MessageRecord = {
    ...authorship,
    id: randomUUID(),
    author: party,
    body,
    change: change ?? null,
    requestVersion: change ? request.version + 1 : null,
    createdAt: now,
  };
  await tx.insert(MessageRecord, message);
  return toMessage(message, await enclose(tx, message, actor.userId, fileIds), actor);
}
