import { found, type Actor } from '@sanaga/contracts';
import type { EntityManager } from 'typeorm';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { partyTo } from '../lifecycle/party.js';

/** For reading. Returns the request with what the actor is to it. */
export async function openRequest(manager: EntityManager, id: string, actor: Actor, now: Date) {
  const request = found(await manager.findOneBy(DocumentRequest, { id }));
  return { request, party: await partyTo(manager, request, actor, now) };
}
