import { found, Refusal, type Actor, type Party } from '@sanaga/contracts';
import { addDays } from '@sanaga/domain';
import { FOR_UPDATE, type Transaction } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';
import { AgentCopy } from '../copies/agent-copy.entity.js';
import { DocumentRequest } from './document-request.entity.js';

const AGENT_ACCESS_DAYS_AFTER_RELEASE = 30;

/** An ending without a release shuts the agent out at once. */
export const agentAccessHasEnded = (request: DocumentRequest, now: Date): boolean =>
  request.settledAt !== null &&
  (request.status !== 'delivered' ||
    now > addDays(request.settledAt, AGENT_ACCESS_DAYS_AFTER_RELEASE));

/** The one access check on a request. To anyone else it does not exist. */
export async function partyTo(
  manager: EntityManager,
  request: DocumentRequest,
  { userId, isAdmin }: Actor,
  now: Date,
): Promise<Party> {
  if (request.customerId === userId) return 'customer';
  const isItsAgent = request.agentId === userId && !agentAccessHasEnded(request, now);
  if (isItsAgent && (await manager.existsBy(AgentCopy, { id: userId, isActive: true }))) {
    return 'agent';
  }
  if (isAdmin) return 'admin';
  throw new Refusal('not_found');
}

/** Everything that races on a request meets at this lock. Take it before any other. */
export const lockRequest = async (tx: Transaction, id: string): Promise<DocumentRequest> =>
  found(await tx.findOne(DocumentRequest, { where: { id }, ...FOR_UPDATE }));

/** For reading. Returns the request with what the actor is to it. */
export async function openRequest(manager: EntityManager, id: string, actor: Actor, now: Date) {
  const request = found(await manager.findOneBy(DocumentRequest, { id }));
  return { request, party: await partyTo(manager, request, actor, now) };
}
