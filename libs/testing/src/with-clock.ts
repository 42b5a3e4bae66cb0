import type { TestingModule } from '@nestjs/testing';
import { Clock, log, rootModuleOf, type ServiceDefinition } from '@sanaga/service-kit';
import { stack } from './stack/stack.js';

/**
 * A replica of a service inside the test, on the stack's database, that reads the time from
 * `clock`. It answers no call and runs no job by itself, so other tests' data never sees that time.
 */
export async function replicaWithClock(
  service: ServiceDefinition,
  clock: Clock,
  settings: Record<string, string> = {},
): Promise<TestingModule> {
  const { Test } = await import('@nestjs/testing');
  Object.assign(process.env, stack.environment(service.name), settings);
  log.level = 'error';
  return Test.createTestingModule({ imports: [rootModuleOf(service)] })
    .overrideProvider(Clock)
    .useValue(clock)
    .compile();
}
