import type { EntityManager } from 'typeorm';
import { coversSql } from '../copies/agent-copy.entity.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';

/** In a town with more agents, each request tells a different few. All of them see the pool. */
const MAX_AGENTS_TOLD = 20;

/** The active agents who cover a request's town and may take it. */
export async function coveringAgents(
  manager: EntityManager,
  request: DocumentRequest,
): Promise<string[]> {
  const agents = await manager.query<{ id: string }[]>(
    `SELECT id FROM agent_copies agent
     WHERE is_active AND id <> $2 AND ${coversSql('agent', '$1')}
       AND id NOT IN (SELECT agent_id FROM claims WHERE request_id = $3 AND state = 'handed_back')
       AND NOT EXISTS (SELECT FROM person_copies person WHERE person.id = agent.id AND is_suspended)
     ORDER BY random() LIMIT $4`,
    [request.town, request.customerId, request.id, MAX_AGENTS_TOLD],
  );
  return agents.map(({ id }) => id);
}
