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
  // Comparing names is slow, and many agents share few coverages.
  const agents = await manager.query<{ id: string }[]>(
    `WITH coverage AS MATERIALIZED (SELECT DISTINCT coverage_areas FROM agent_copies)
     SELECT id FROM (
       SELECT id FROM agent_copies
       WHERE is_active AND id <> $2 AND coverage_areas IN (
         SELECT coverage_areas FROM coverage WHERE ${coversSql('coverage', '$1')})
       ORDER BY random()) agent
     WHERE NOT EXISTS (
         SELECT FROM claims WHERE agent_id = agent.id AND request_id = $3 AND state = 'handed_back')
       AND NOT EXISTS (SELECT FROM person_copies person WHERE person.id = agent.id AND is_suspended)
     LIMIT $4`,
    [request.town, request.customerId, request.id, MAX_AGENTS_TOLD],
  );
  return agents.map(({ id }) => id);
}
