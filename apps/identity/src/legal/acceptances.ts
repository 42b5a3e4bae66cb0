import type { Transaction } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';

export async function acceptCurrentVersions(
  tx: Transaction,
  userId: string,
  now: Date,
): Promise<void> {
  await tx.query(
    `INSERT INTO legal_acceptances (user_id, document_id, accepted_at)
     SELECT $1, id, $2 FROM legal_documents WHERE is_active ON CONFLICT DO NOTHING`,
    [userId, now],
  );
}

export async function hasAcceptedCurrentVersions(
  manager: EntityManager,
  userId: string,
): Promise<boolean> {
  const unaccepted = await manager.query<unknown[]>(
    `SELECT FROM legal_documents WHERE is_active
     AND id NOT IN (SELECT document_id FROM legal_acceptances WHERE user_id = $1)`,
    [userId],
  );
  return unaccepted.length === 0;
}
