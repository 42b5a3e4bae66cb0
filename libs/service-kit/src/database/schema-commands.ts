import { DataSource } from 'typeorm';
import { log } from '../log.js';
import { changedChecks } from './changed-checks.js';
import { dataSourceOptions, type Schema } from './data-source-options.js';

const withDataSource =
  (work: (dataSource: DataSource) => Promise<void>) => async (schema: Schema) => {
    const dataSource = await new DataSource(dataSourceOptions(schema)).initialize();
    try {
      await work(dataSource);
    } finally {
      await dataSource.destroy();
    }
  };

async function migrate(dataSource: DataSource): Promise<void> {
  // Runs that overlap take turns. The lock ends with its connection.
  const lock = "SELECT pg_advisory_lock(hashtextextended(current_schema() || '.migrate', 0))";
  await dataSource.createQueryRunner().query(lock);
  const applied = await dataSource.runMigrations({ transaction: 'each' });
  log.info({ applied: applied.map(({ name }) => name) }, 'The schema is up to date');
}

/** Prints the SQL that the migrations lack to match the entities, and fails if there is any. */
async function printSchemaDiff(dataSource: DataSource): Promise<void> {
  const { upQueries } = await dataSource.driver.createSchemaBuilder().log();
  const statements = [...upQueries.map(({ query }) => query), ...(await changedChecks(dataSource))];
  for (const sql of statements) process.stdout.write(`${sql.trim().replace(/\s+/g, ' ')};\n`);
  if (statements.length > 0) process.exitCode = 1;
}

export const SCHEMA_COMMANDS = new Map([
  ['migrate', withDataSource(migrate)],
  ['schema-diff', withDataSource(printSchemaDiff)],
]);
