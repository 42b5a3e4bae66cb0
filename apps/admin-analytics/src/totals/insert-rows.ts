import type { Type } from '@nestjs/common';
import type { Transaction } from '@sanaga/service-kit';
import type { DataSource } from 'typeorm';

/** What happens to a row whose primary key is taken. */
type IfThere = 'fail' | 'skip' | 'replace';

function insertSql(dataSource: DataSource, entity: Type, ifThere: IfThere): string {
  const { driver } = dataSource;
  const { tableName, columns, primaryColumns } = dataSource.getMetadata(entity);
  const names = (some: typeof columns) => some.map(({ databaseName }) => `"${databaseName}"`);
  const fields = columns.map(
    (column) =>
      `"${column.propertyName}" ${driver.normalizeType(column)}${column.isArray ? '[]' : ''}`,
  );
  // An event of an earlier release lacks the fields that were added since.
  const values = columns.map(
    (column) => `coalesce("${column.propertyName}", ${driver.normalizeDefault(column) ?? 'NULL'})`,
  );
  const onConflict = {
    fail: '',
    skip: 'ON CONFLICT DO NOTHING',
    replace: `ON CONFLICT (${names(primaryColumns).join()})
      DO UPDATE SET ${names(columns)
        .map((name) => `${name} = EXCLUDED.${name}`)
        .join()}`,
  };
  return `INSERT INTO ${tableName} (${names(columns).join()})
    SELECT ${values.join()} FROM json_to_recordset($1) AS given (${fields.join()})
    ${onConflict[ifThere]}`;
}

/** One parameter for any number of rows, where TypeORM would bind each value of each. */
export async function insertRows<Row extends object>(
  tx: Transaction,
  entity: Type<Row>,
  rows: Row[],
  ifThere: IfThere,
): Promise<void> {
  if (rows.length === 0) return;
  await tx.query(insertSql(tx.dataSource, entity, ifThere), [JSON.stringify(rows)]);
}
