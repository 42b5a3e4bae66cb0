import { canonicalReference } from '@sanaga/domain';
import type { MigrationInterface } from 'typeorm';

const BATCH_SIZE = 5_000;

interface Runner {
  query(sql: string, values: unknown[]): Promise<unknown>;
}

/** Debts that already share a reference stay as they are, and it can close no more. */
export class CopyOutgoingReferences implements MigrationInterface {
  readonly name = 'CopyOutgoingReferences1798626222155';

  async up(runner: Runner): Promise<void> {
    for (const table of ['refunds', 'payouts']) {
      let lastId: string | undefined = '00000000-0000-0000-0000-000000000000';
      while (lastId) {
        const rows = (await runner.query(
          `SELECT id, outgoing_reference AS reference FROM ${table}
           WHERE id > $1 AND outgoing_reference IS NOT NULL ORDER BY id LIMIT $2`,
          [lastId, BATCH_SIZE],
        )) as { id: string; reference: string }[];
        await runner.query(
          'INSERT INTO outgoing_references SELECT unnest($1::text[]) ON CONFLICT DO NOTHING',
          [rows.map(({ reference }) => canonicalReference(reference))],
        );
        lastId = rows.at(-1)?.id;
      }
    }
  }

  down(): Promise<never> {
    return Promise.reject(new Error('Migrations only go forward: write one that undoes this'));
  }
}
