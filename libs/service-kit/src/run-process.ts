import type { INestApplicationContext } from '@nestjs/common';
import { loadConfig, SetupError } from './config/load-config.js';
import { ServiceConfig } from './config/service.config.js';
import { Health, serveHealth } from './health.js';
import { log } from './log.js';

/** Below Kubernetes' default of 30 seconds before it kills. */
const SHUTDOWN_TIMEOUT_MS = 25_000;

export function exitWith(error: unknown): never {
  if (error instanceof SetupError) log.fatal(error.message);
  else log.fatal({ err: error }, 'Stopped by an error');
  process.exit(1);
}

/** Gives a Nest application its logs, probes and graceful shutdown. */
export async function runProcess(
  service: string,
  start: (config: ServiceConfig) => Promise<INestApplicationContext>,
): Promise<void> {
  log.setBindings({ service });
  process.on('uncaughtException', exitWith);
  const config = loadConfig(ServiceConfig);
  log.level = config.LOG_LEVEL;

  let failing = () => Promise.resolve(['start-up']);
  await serveHealth({ host: config.BIND_HOST, port: config.HEALTH_PORT }, () => failing());
  const app = await start(config);
  const health = app.get(Health);
  failing = () => health.failing();
  log.info('Started');

  await new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  failing = () => Promise.resolve(['shutdown']);
  setTimeout(() => exitWith(new Error('Shutdown timed out')), SHUTDOWN_TIMEOUT_MS);
  await app.close();
  log.info('Stopped');
  process.exit(0);
}
