import { asAdmin } from '../database/connections.js';

/** Until the row is gone, `credits` lets no money leave. No backup holds this schema. */
export async function holdOutgoing(backupTakenAt: string): Promise<void> {
  await asAdmin(async (client) => {
    await client.query(`
      BEGIN;
      DROP SCHEMA IF EXISTS credits_hold CASCADE;
      CREATE SCHEMA credits_hold AUTHORIZATION credits
        CREATE TABLE outgoing (
          backup_taken_at timestamptz NOT NULL,
          held_since timestamptz NOT NULL DEFAULT now(),
          is_reviewed boolean NOT NULL DEFAULT false
        );
    `);
    await client.query('INSERT INTO credits_hold.outgoing VALUES ($1)', [backupTakenAt]);
    await client.query('COMMIT');
  });
}
