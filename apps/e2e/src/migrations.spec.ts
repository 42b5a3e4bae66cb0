import { spawnSync } from 'node:child_process';
import { stack } from '@sanaga/testing';

const servicesWithSchema = stack.services.filter((name) => stack.environment(name).DATABASE_URL);

test.each(servicesWithSchema)('the migrations of %s match its entities', (service) => {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    // TypeORM inspects array columns in parallel on one connection, which pg warns about.
    ['--no-deprecation', `apps/${service}/dist/main.js`, 'schema-diff'],
    { env: { ...stack.environment(service), LOG_LEVEL: 'error' }, encoding: 'utf8' },
  );

  expect({ status, output: stdout.trim() + stderr }).toEqual({ status: 0, output: '' });
});
