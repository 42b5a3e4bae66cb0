import type pg from 'pg';
import { SERVICES, type Table } from '../tables.js';
import type { Copy } from './copier.js';

/** Copies that are inserted together, under every constraint and trigger of their tables. */
export class Batch {
  private readonly rowsByTable = new Map<string, string[]>();

  add(copy: Copy): void {
    for (const [table, json] of copy) {
      const rows = this.rowsByTable.get(table);
      if (rows) rows.push(json);
      else this.rowsByTable.set(table, [json]);
    }
  }

  /** A schema takes one statement, at whose end the keys are checked, so its tables need no order. */
  async insert(database: pg.Client, tables: Table[]): Promise<void> {
    for (const service of SERVICES) {
      const filled = tables.filter(
        ({ name }) => name.startsWith(`${service}.`) && this.rowsByTable.has(name),
      );
      if (filled.length === 0) continue;
      const inserts = filled.map(
        ({ name, columns }, index) => `insert_${index} AS (
          INSERT INTO ${name} (${columns.join()})
          SELECT ${columns.join()} FROM json_populate_recordset(NULL::${name}, $${index + 1}))`,
      );
      // A key's check that was planned for a small table would scan all of a large one.
      await database.query(`DISCARD PLANS; SET LOCAL search_path = ${service}, extensions`);
      await database.query(
        `WITH ${inserts.join()} SELECT`,
        filled.map(({ name }) => `[${this.rowsByTable.get(name)?.join() ?? ''}]`),
      );
    }
    this.rowsByTable.clear();
  }
}
