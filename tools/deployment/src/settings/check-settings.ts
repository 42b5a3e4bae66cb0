import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { serviceOf, type Container } from '../container.js';

/** In a thread of its own, because the classes read `SANAGA_MODE` once, when they are loaded. */
export async function checkSettings(containers: Container[]): Promise<void> {
  const services = containers.filter(serviceOf);
  const env = { SANAGA_MODE: services[0]?.environment.SANAGA_MODE };
  const workerData = services.map((each) => [serviceOf(each), each.environment]);
  const worker = new Worker(new URL('./settings.worker.js', import.meta.url), { env, workerData });
  await once(worker, 'exit');
}
