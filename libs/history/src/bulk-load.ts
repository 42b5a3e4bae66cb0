import { Controller, type Type } from '@nestjs/common';
import {
  beginBulkLoadOf,
  endBulkLoadOf,
  redoPostponedOf,
  type BulkLoadedService,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';

const OWN_TABLES = `
  SELECT oid::regclass AS name FROM pg_class
  WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relname <> 'postponed'`;

/**
 * Unique indexes stay, as they are rules, and so do partial ones, by which jobs find their work.
 * A foreign key stays if it cascades.
 */
const POSTPONABLE = `
  WITH own AS (${OWN_TABLES})
  SELECT format('DROP INDEX %s', indexrelid::regclass) AS undo, pg_get_indexdef(indexrelid) AS redo
  FROM own JOIN pg_index ON indrelid = name
  WHERE NOT indisunique AND NOT indisexclusion AND indpred IS NULL
  UNION ALL
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', name, conname),
         format('ALTER TABLE %s ADD CONSTRAINT %I %s', name, conname, pg_get_constraintdef(oid))
  FROM own JOIN pg_constraint ON conrelid = name
  WHERE contype = 'f' AND confdeltype = 'a' AND confupdtype = 'a'`;

const TAKE_ONE = `
  DELETE FROM postponed WHERE redo = (
    -- Trigram indexes take the longest, and begun last they would leave a core idle.
    SELECT redo FROM postponed ORDER BY redo LIKE '% USING gin %' DESC, redo DESC
    LIMIT 1 FOR UPDATE SKIP LOCKED)
  RETURNING redo`;

export async function isBulkLoading(manager: EntityManager): Promise<boolean> {
  const [{ exists }] = await manager.query<[{ exists: boolean }]>(
    `SELECT to_regclass('postponed') IS NOT NULL AS exists`,
  );
  return exists;
}

async function ownTables(manager: EntityManager): Promise<string[]> {
  return (await manager.query<{ name: string }[]>(OWN_TABLES)).map(({ name }) => name);
}

/**
 * An index is built, and a foreign key checked, far quicker at once than row by row. Each is
 * dropped in the transaction that notes how to make it again, so a killed run loses none.
 */
export function bulkLoadOf(service: BulkLoadedService): Type {
  @Controller()
  class BulkLoad {
    constructor(private readonly database: Database) {}

    @Handles(beginBulkLoadOf(service))
    async begin(): Promise<{ postponed: number }> {
      const { manager } = this.database;
      await manager.query('CREATE TABLE IF NOT EXISTS postponed (redo text PRIMARY KEY)');
      for (const table of await ownTables(manager)) {
        // A batch would have to wait for its lock.
        await manager.query(`ALTER TABLE ${table} SET (autovacuum_enabled = false)`);
      }
      const found = await manager.query<{ undo: string; redo: string }[]>(POSTPONABLE);
      for (const { undo, redo } of found) {
        await this.database.transaction(async (tx) => {
          await tx.query('INSERT INTO postponed VALUES ($1)', [redo]);
          await tx.query(undo);
        });
      }
      return { postponed: (await manager.query<unknown[]>('SELECT FROM postponed')).length };
    }

    @Handles(redoPostponedOf(service))
    redoOne(): Promise<{ wasAnyLeft: boolean }> {
      return this.database.transaction(async (tx) => {
        const [[taken]] = await tx.query<[{ redo: string }[]]>(TAKE_ONE);
        if (taken) await tx.query(`SET LOCAL maintenance_work_mem = '256MB'; ${taken.redo}`);
        return { wasAnyLeft: taken !== undefined };
      });
    }

    @Handles(endBulkLoadOf(service))
    async end(): Promise<null> {
      const { manager } = this.database;
      for (const table of await ownTables(manager)) {
        await manager.query(`VACUUM (ANALYZE) ${table}`);
        await manager.query(`ALTER TABLE ${table} RESET (autovacuum_enabled)`);
      }
      await this.database.transaction(async (tx) => {
        // The statement of a killed run may have been under way until now, and have failed.
        const [left] = await tx.query<[{ redo: string }[]]>('DELETE FROM postponed RETURNING redo');
        for (const { redo } of left) await tx.query(redo);
        await tx.query('DROP TABLE postponed');
      });
      return null;
    }
  }
  return BulkLoad;
}
