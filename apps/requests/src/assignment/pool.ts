import type { EntityManager } from 'typeorm';
import { coversSql } from '../copies/agent-copy.entity.js';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { JobRecord } from '../lifecycle/job.entity.js';

/** An agent is not offered their own order, nor a job of which they handed any request back. */
const isOfferedSql = (request: string, inCoverage: boolean): string => `
  ${request}.status = 'pending' AND ${request}.offered_at IS NOT NULL AND NOT ${request}.is_frozen
  AND ${request}.customer_id <> :agentId
  AND ${request}.job_id NOT IN (
    SELECT handed.job_id FROM claims JOIN document_requests handed ON handed.id = claims.request_id
    WHERE claims.agent_id = :agentId AND claims.state = 'handed_back' AND handed.settled_at IS NULL)
  ${
    inCoverage
      ? `AND EXISTS (SELECT FROM agent_copies agent
                     WHERE agent.id = :agentId AND ${coversSql('agent', `${request}.town`)})`
      : ''
  }`;

export const requestsOfferedTo = (manager: EntityManager, agentId: string, inCoverage = false) =>
  manager
    .createQueryBuilder(DocumentRequest, 'request')
    .where(isOfferedSql('request', inCoverage), { agentId });

export const jobsOfferedTo = (manager: EntityManager, agentId: string, inCoverage = false) =>
  manager
    .createQueryBuilder(JobRecord, 'job')
    .where(
      `job.id IN (SELECT job_id FROM document_requests request WHERE ${isOfferedSql('request', inCoverage)})`,
      { agentId },
    );
