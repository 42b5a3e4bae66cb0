import 'reflect-metadata';
import { loadConfig } from './load-config.js';
import { DatabaseConfig, ServiceConfig } from './service.config.js';

test('settings are read with their types and defaults, and nothing else is', () => {
  const config = loadConfig(DatabaseConfig, { DATABASE_URL: 'postgres://db/sanaga', HOME: '/' });

  expect(config).toEqual({ DATABASE_URL: 'postgres://db/sanaga', DATABASE_POOL_SIZE: 10 });
});

test('every wrong setting is named at once', () => {
  expect(() => loadConfig(ServiceConfig, { HEALTH_PORT: 'abc' })).toThrow(
    /HEALTH_PORT must.*NATS_URL is not set/,
  );
});

test('an example secret works locally and is refused in production', () => {
  const environment = { DATABASE_URL: 'postgres://app:insecure-example@db/sanaga' };

  expect(() => loadConfig(DatabaseConfig, { ...environment, SANAGA_MODE: 'local' })).not.toThrow();
  expect(() => loadConfig(DatabaseConfig, environment)).toThrow(/DATABASE_URL holds an example/);
});
