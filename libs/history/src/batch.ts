import { randomUUID } from 'node:crypto';
import type { Type } from '@nestjs/common';
import { adminActed, type EventContract, type EventOf } from '@sanaga/contracts';
import type { NewEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { isBulkLoading } from './bulk-load.js';
import { jsonField, textField } from './copy-fields.js';
import { copyOf, parentsFirst, writeCopy, type Copy } from './copy.js';
import { near } from './dice.js';
import { checkedAsSet, type SetCheck } from './set-check.js';

type AuditFacts = EventOf<typeof adminActed>['data']['facts'];

export interface Occasion {
  at: Date;
  actorId?: string | null;
}

interface Saving {
  prepare?: () => Promise<void>;
  setChecks?: SetCheck[];
}

/** Published before any stream existed, so that no relay ever sends them and nobody is mailed. */
const PUBLISHED_AT = '-infinity';

/** Rows and events of one service, gathered in memory and written all at once. */
export class Batch {
  private readonly tables = new Map<Type, object[]>();
  private readonly eventsNear = randomUUID();
  private readonly outbox: Copy = {
    table: 'outbox',
    columns: ['event', 'person_id', 'personal', 'published_at'],
    lines: [],
  };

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
      id: near(this.eventsNear, randomUUID()),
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
    };
    const fields = [jsonField(event), textField(personal?.of), jsonField(personal?.fields)];
    this.outbox.lines.push([...fields, PUBLISHED_AT].join('\t'));
    return Object.assign(event, { personal: personal?.fields ?? null });
  }

  audit(action: string, objectId: string, facts: AuditFacts, occasion: Occasion): void {
    this.record(adminActed, { entity: { id: objectId }, data: { action, facts } }, occasion);
  }

  /**
   * Does nothing if an earlier run saved this batch, which its first row tells. `prepare` runs
   * just before the rows are read.
   */
  async save(tx: Transaction, { prepare, setChecks = [] }: Saving = {}): Promise<void> {
    if (await this.isSaved(tx)) return;
    await prepare?.();
    const copies = parentsFirst(tx.dataSource, [...this.tables.keys()]).map((table) =>
      copyOf(table, this.tables.get(table.target as Type) ?? []),
    );
    const write = async () => {
      for (const copy of [...copies, this.outbox]) await writeCopy(tx, copy);
    };
    // A foreign key's check that was planned for a small table would scan all of a large one.
    // A crash may lose the last batches whole, which the next run then writes again.
    await tx.query('DISCARD PLANS; SET LOCAL synchronous_commit = off');
    if (await isBulkLoading(tx)) {
      const tables = copies.map(({ table }) => table);
      await checkedAsSet(tx, tables, setChecks, write);
    } else await write();
  }

  private async isSaved(tx: Transaction): Promise<boolean> {
    const [firstTable] = this.tables;
    if (!firstTable) return true;
    const [entity, [row]] = firstTable;
    return tx.existsBy(entity, { ...tx.dataSource.getMetadata(entity).getEntityIdMap(row) });
  }
}
