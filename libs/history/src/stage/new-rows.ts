import type { EventOf } from '@sanaga/contracts';
import type pg from 'pg';
import { STAGE_PREFIX, type Row, type Table } from '../tables.js';

export type RowsByTable = Map<Table, Row[]>;

interface Found {
  index: number;
  key: string;
  row: Row;
}

/** `xmin` is the transaction that last wrote the row. */
const writtenSince = ({ name, primaryKey }: Table, index: number): string => `(
  SELECT ${index} AS index, concat_ws(' ', ${index}, ${primaryKey.join()}) AS key, to_json(written) AS row
  FROM ${STAGE_PREFIX}${name} written WHERE $1::xid IS NULL OR age(xmin) < age($1::xid)
  ORDER BY ${primaryKey.join()})`;

/** A read model would drop an entity's earlier snapshots, so they are not worth copying. */
function withoutSupersededEvents(outbox: Row[]): Row[] {
  const events = outbox.map(({ event }) => event as EventOf);
  const isSuperseded = ({ type, entityId, entityVersion }: EventOf) =>
    events.some(
      (other) =>
        other.type === type && other.entityId === entityId && other.entityVersion > entityVersion,
    );
  return outbox.filter(({ event }) => !isSuperseded(event as EventOf));
}

/** Tells the rows of the story being played from those of the stories before it. */
export class NewRows {
  private readonly earlierKeys = new Set<string>();
  private sinceTransaction: string | null = null;

  constructor(
    private readonly database: pg.Client,
    private readonly tables: Table[],
  ) {}

  async read(): Promise<RowsByTable> {
    return this.byTable(await this.find());
  }

  /** As `read`, and from now on these rows are no longer new. */
  async take(): Promise<RowsByTable> {
    const found = await this.find();
    for (const { key } of found) this.earlierKeys.add(key);
    const { rows } = await this.database.query<{ id: string }>(
      'SELECT pg_current_xact_id()::xid AS id',
    );
    this.sinceTransaction = rows[0]?.id ?? null;
    return this.byTable(found);
  }

  private async find(): Promise<Found[]> {
    const { rows } = await this.database.query<Found>(
      this.tables.map(writtenSince).join(' UNION ALL '),
      [this.sinceTransaction],
    );
    return rows.filter(({ key }) => !this.earlierKeys.has(key));
  }

  private byTable(found: Found[]): RowsByTable {
    const byTable: RowsByTable = new Map();
    for (const [index, table] of this.tables.entries()) {
      const rows = found.filter((each) => each.index === index).map(({ row }) => row);
      if (rows.length === 0) continue;
      byTable.set(table, table.name.endsWith('.outbox') ? withoutSupersededEvents(rows) : rows);
    }
    return byTable;
  }
}
