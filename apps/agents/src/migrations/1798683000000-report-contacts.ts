import { sqlMigration } from '@sanaga/service-kit';

/** Reports each approved agent again, so that `requests` learns where to send their hand-overs. */
export const reportContacts = sqlMigration(
  'ReportContacts1798683000000',
  `
    UPDATE agents SET version = version + 1
    WHERE id IN (SELECT user_id FROM applications WHERE status = 'approved');

    INSERT INTO outbox (event, person_id, personal)
    SELECT
      jsonb_build_object(
        'id', gen_random_uuid(),
        'type', 'agents.agent-changed',
        'schemaVersion', 1,
        'entityId', agent.id,
        'entityVersion', agent.version,
        'occurredAt', to_char(now() AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'),
        'correlationId', gen_random_uuid(),
        'actorId', NULL,
        'personId', agent.id,
        'data', jsonb_build_object(
          'agentId', agent.id,
          'agentCode', agent.agent_code,
          'isActive', agent.is_active,
          'maxActiveRequests', agent.max_active_requests,
          'coverageAreas', agent.coverage_areas)),
      agent.id,
      jsonb_build_object('phone', form.phone, 'address', form.address, 'city', form.city)
    FROM agents agent
    JOIN applications form ON form.user_id = agent.id AND form.status = 'approved';
  `,
);
