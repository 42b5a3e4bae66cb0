import { ACTIVE_STATUSES, type RequestStatus } from '@sanaga/domain';
import type { EntityManager } from 'typeorm';

export interface StatusCounts {
  total: number;
  pending: number;
  active: number;
  delivered: number;
  meanStars: number | null;
}

export async function countByStatus(
  manager: EntityManager,
  owner: 'customer_id' | 'agent_id',
  userId: string,
): Promise<StatusCounts> {
  const active: readonly RequestStatus[] = ACTIVE_STATUSES;
  const [counts] = await manager.query<[StatusCounts]>(
    `SELECT count(*) AS total,
            count(*) FILTER (WHERE status = 'pending') AS pending,
            count(*) FILTER (WHERE status = ANY($2)) AS active,
            count(*) FILTER (WHERE status = 'delivered') AS delivered,
            avg((rating->'stars')::integer)::float AS "meanStars"
     FROM document_requests WHERE ${owner} = $1`,
    [userId, active],
  );
  return counts;
}
