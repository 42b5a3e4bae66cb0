import type { Provider, Type } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { validateSync } from 'class-validator';

/** Our own examples, and what MinIO and PostgreSQL are commonly left with. */
const EXAMPLE_SECRET = /insecure-|^minioadmin$|:postgres@/;

/** A mistake that the operator must mend. It is reported without a stack trace. */
export class SetupError extends Error {}

/** Anything but an explicit `local` is production, so that forgetting the setting is safe. */
export const isProduction = (environment = process.env): boolean =>
  environment.SANAGA_MODE !== 'local';

/** Reads a class of settings from the environment, and names every one that is wrong. */
export function loadConfig<Config extends object>(
  type: Type<Config>,
  environment = process.env,
): Config {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const config = plainToInstance(type, given, { enableImplicitConversion: true });
  const faults = validateSync(config, { whitelist: true, stopAtFirstError: true }).flatMap(
    ({ property, value, constraints = {} }) =>
      value === undefined ? [`${property} is not set`] : Object.values(constraints),
  );
  for (const [name, value] of Object.entries(config)) {
    if (isProduction(environment) && EXAMPLE_SECRET.test(String(value))) {
      faults.push(`${name} holds an example secret, which production mode refuses`);
    }
  }
  if (faults.length > 0) throw new SetupError(`Invalid settings: ${faults.join('; ')}`);
  return config;
}

export const provideConfig = (type: Type<object>): Provider => ({
  provide: type,
  useFactory: () => loadConfig(type),
});
