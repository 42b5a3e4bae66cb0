import type { DataSource, QueryRunner } from 'typeorm';

async function definitionOf(runner: QueryRunner, table: string, check: string) {
  const [row] = await runner.manager.query<{ definition: string }[]>(
    `SELECT pg_get_constraintdef(oid) AS definition FROM pg_constraint
     WHERE conrelid = to_regclass($1) AND conname = $2`,
    [table, check],
  );
  return row?.definition;
}

/** PostgreSQL rewrites an expression, so the only way to compare one is to have it rewritten. */
async function rewritten(runner: QueryRunner, table: string, expression: string) {
  await runner.startTransaction();
  try {
    await runner.query(
      `CREATE TABLE trial (LIKE ${table}, CONSTRAINT trial CHECK (${expression}))`,
    );
    return await definitionOf(runner, 'trial', 'trial');
  } catch {
    // It names a column that the table lacks as yet, so it has changed.
    return undefined;
  } finally {
    await runner.rollbackTransaction();
  }
}

/** TypeORM compares CHECK constraints by name alone. Returns the SQL for those that say something new. */
export async function changedChecks(dataSource: DataSource): Promise<string[]> {
  const runner = dataSource.createQueryRunner();
  const statements: string[] = [];
  for (const { tableName, checks } of dataSource.entityMetadatas) {
    for (const { name, expression } of checks) {
      const current = await definitionOf(runner, tableName, name);
      if (!current || current === (await rewritten(runner, tableName, expression))) continue;
      statements.push(
        `ALTER TABLE ${tableName} DROP CONSTRAINT ${name}, ADD CONSTRAINT ${name} CHECK (${expression})`,
      );
    }
  }
  await runner.release();
  return statements;
}
