// For the hot path: TypeORM takes longer to build one of these statements than PostgreSQL to run it.
import type { Type } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { prepared } from './prepared.js';

/** Values that columns must equal. An index should lead with one of them. */
export type Key<Row> = { [Property in keyof Row]?: NonNullable<Row[Property]> };

interface Table {
  name: string;
  selection: string;
  columns: Map<string, { name: string; isJson: boolean }>;
}

const tables = new Map<Type, Table>();

function tableOf({ dataSource }: EntityManager, entity: Type): Table {
  const known = tables.get(entity);
  if (known) return known;
  const { tableName, columns } = dataSource.getMetadata(entity);
  const table = {
    name: tableName,
    selection: columns.map((each) => `"${each.databaseName}" AS "${each.propertyName}"`).join(', '),
    columns: new Map(
      columns.map(({ propertyName, databaseName, type }) => [
        propertyName,
        { name: `"${databaseName}"`, isJson: type === 'jsonb' },
      ]),
    ),
  };
  tables.set(entity, table);
  return table;
}

/** Adds the fields' values to `values`, and returns each one's column and placeholder. */
function bind(table: Table, fields: object, values: unknown[]): [string, string][] {
  return Object.entries(fields).map(([property, value]) => {
    const column = table.columns.get(property);
    if (!column) throw new Error(`${table.name} has no column for ${property}`);
    const isJson = column.isJson && value !== null;
    return [column.name, `$${values.push(isJson ? JSON.stringify(value) : value)}`];
  });
}

const equations = (table: Table, fields: object, values: unknown[]): string[] =>
  bind(table, fields, values).map((sides) => sides.join(' = '));

const given = (fields: object): object =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/** `ending` is fixed SQL, such as an order or a lock. */
export function findRows<Row>(
  manager: EntityManager,
  entity: Type<Row>,
  key: Key<Row>,
  ending = '',
): Promise<Row[]> {
  const [table, values] = [tableOf(manager, entity), []];
  const where = ['true', ...equations(table, key, values)].join(' AND ');
  const sql = `SELECT ${table.selection} FROM ${table.name} WHERE ${where} ${ending}`;
  return manager.query(prepared(sql), values);
}

export async function findRow<Row>(
  manager: EntityManager,
  entity: Type<Row>,
  key: Key<Row>,
  ending = '',
): Promise<Row | null> {
  return (await findRows(manager, entity, key, ending))[0] ?? null;
}

export async function findRowsById<Row extends { id: string }>(
  manager: EntityManager,
  entity: Type<Row>,
  ids: string[],
): Promise<Map<string, Row>> {
  const { selection, name } = tableOf(manager, entity);
  const sql = `SELECT ${selection} FROM ${name} WHERE id = ANY($1)`;
  const rows = await manager.query<Row[]>(sql, [ids]);
  return new Map(rows.map((row) => [row.id, row]));
}

export async function insertRow<Row extends object>(
  manager: EntityManager,
  entity: Type<Row>,
  row: Partial<NoInfer<Row>>,
  ending = '',
): Promise<void> {
  const [table, values] = [tableOf(manager, entity), []];
  const bound = bind(table, given(row), values);
  const [columns, places] = [bound.map(([name]) => name), bound.map(([, place]) => place)];
  const sql = `INSERT INTO ${table.name} (${columns.join()}) VALUES (${places.join()}) ${ending}`;
  await manager.query(prepared(sql), values);
}

export async function updateRow<Row extends object>(
  manager: EntityManager,
  entity: Type<Row>,
  key: Key<Row>,
  changes: Partial<NoInfer<Row>>,
): Promise<void> {
  const [table, values] = [tableOf(manager, entity), []];
  const set = equations(table, given(changes), values).join(', ');
  const where = equations(table, key, values).join(' AND ');
  await manager.query(prepared(`UPDATE ${table.name} SET ${set} WHERE ${where}`), values);
}

/** An ending that locks as `FOR_UPDATE` does. */
export const LOCKED = 'FOR NO KEY UPDATE';
