import { randomUUID } from 'node:crypto';
import type { Type } from '@nestjs/common';
import { adminActed, type EventContract, type EventOf } from '@sanaga/contracts';
import type { NewEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';

type AuditFacts = EventOf<typeof adminActed>['data']['facts'];

export interface Occasion {
  at: Date;
  actorId?: string | null;
}

/** Published before any stream existed, so that no relay ever sends them and nobody is mailed. */
const INSERT_EVENTS = `
  INSERT INTO outbox (event, person_id, personal, published_at)
  SELECT event, (event->>'personId')::uuid, personal, '-infinity'
  FROM json_to_recordset($1) AS given (event jsonb, personal jsonb)`;

function insertRowsSql({ dataSource }: Transaction, entity: Type, parameter: string): string {
  const { tableName, columns } = dataSource.getMetadata(entity);
  const given = columns.filter((column) => !column.isGenerated && !column.asExpression);
  const names = given.map(({ databaseName }) => `"${databaseName}"`);
  const fields = given.map(
    (column) =>
      `"${column.propertyName}" ${dataSource.driver.normalizeType(column)}${column.isArray ? '[]' : ''}`,
  );
  return `INSERT INTO ${tableName} (${names.join()})
    SELECT * FROM json_to_recordset(${parameter}) AS given (${fields.join()})`;
}

/** Rows and events of one service, gathered in memory and written all at once. */
export class Batch {
  private readonly tables = new Map<Type, object[]>();
  private readonly events: EventOf[] = [];

  /** The row is read only when the batch is saved, so it may change until then. */
  add<Row extends object>(entity: Type<Row>, row: NoInfer<Omit<Row, 'position'>>): void {
    const rows = this.tables.get(entity);
    if (rows) rows.push(row);
    else this.tables.set(entity, [row]);
  }

  record<Contract extends EventContract>(
    { type, schemaVersion }: Contract,
    { entity, data, personal }: NewEvent<Contract>,
    { at, actorId = null }: Occasion,
  ): EventOf<Contract> {
    const event = {
      id: randomUUID(),
      type,
      schemaVersion,
      entityId: entity.id,
      entityVersion: entity.version ?? 1,
      occurredAt: at.toISOString(),
      correlationId: 'generated',
      actorId,
      data,
      personId: personal?.of,
      otherPersonId: personal?.alsoOf,
      personal: personal?.fields ?? null,
    };
    this.events.push(event);
    return event;
  }

  audit(action: string, objectId: string, facts: AuditFacts, occasion: Occasion): void {
    this.record(adminActed, { entity: { id: objectId }, data: { action, facts } }, occasion);
  }

  /**
   * Does nothing if an earlier run saved this batch, which its first row tells. `prepare` runs
   * just before the rows are read.
   */
  async save(tx: Transaction, prepare?: () => Promise<void>): Promise<void> {
    if (await this.isSaved(tx)) return;
    await prepare?.();
    // A foreign key's check that was planned for a small table would scan all of a large one.
    await tx.query('DISCARD PLANS');
    // In one statement the tables need no order, since foreign keys are checked at its end.
    const inserts = [...this.tables.keys()].map(
      (entity, index) => `table${index} AS (${insertRowsSql(tx, entity, `$${index + 2}`)})`,
    );
    const events = this.events.map(({ personal, ...event }) => ({ event, personal }));
    await tx.query(
      `WITH ${inserts.join()} ${INSERT_EVENTS}`,
      [events, ...this.tables.values()].map((rows) => JSON.stringify(rows)),
    );
  }

  private async isSaved(tx: Transaction): Promise<boolean> {
    const [firstTable] = this.tables;
    if (!firstTable) return true;
    const [entity, [row]] = firstTable;
    return tx.existsBy(entity, { ...tx.dataSource.getMetadata(entity).getEntityIdMap(row) });
  }
}
