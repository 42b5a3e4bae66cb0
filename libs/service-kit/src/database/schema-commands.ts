import { DataSource } from 'typeorm';
import { log } from '../log.js';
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
  const applied = await dataSource.runMigrations({ transaction: 'each' });
  log.info({ applied: applied.map(({ name }) => name) }, 'The schema is up to date');
}

/** Prints the SQL that the migrations lack to match the entities, and fails if there is any. */
async function printSchemaDiff(dataSource: DataSource): Promise<void> {
  const { upQueries } = await dataSource.driver.createSchemaBuilder().log();
  for (const { query } of upQueries) process.stdout.write(`${query.trim()};\n`);
  if (upQueries.length > 0) process.exitCode = 1;
}

export const SCHEMA_COMMANDS = new Map([
  ['migrate', withDataSource(migrate)],
  ['schema-diff', withDataSource(printSchemaDiff)],
]);
