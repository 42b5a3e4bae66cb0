import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { SERVICES, waitUntil } from '@sanaga/local-stack';
import { inWorkspace } from '@sanaga/local-stack/toolkit';
import type { DataSet } from '../data/data-set.js';
import { figure } from '../report.js';

const FOLDER = inWorkspace('tmp/profiles');
/** A profiler first lists all the code of its process. */
const START_MS = 2_000;
const SAVE_TIMEOUT_MS = 30_000;

/** For the services that start from now on. */
export function enableProfiles(): void {
  mkdirSync(FOLDER, { recursive: true });
  const preload = `--import=${new URL('profiler.js', import.meta.url).href}`;
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} ${preload}`;
}

export async function profiled(
  dataSet: DataSet,
  name: string,
  work: () => Promise<unknown>,
): Promise<void> {
  const toggleAll = () => {
    for (const service of SERVICES) process.kill(dataSet.pidOf(service), 'SIGUSR2');
  };
  toggleAll();
  await delay(START_MS);
  await work();
  toggleAll();
  for (const service of SERVICES) {
    const saved = join(FOLDER, `${dataSet.pidOf(service)}.cpuprofile`);
    await waitUntil(() => existsSync(saved), SAVE_TIMEOUT_MS);
    renameSync(saved, join(FOLDER, `${name}-${service}.cpuprofile`));
  }
  figure('Profiles', join(FOLDER, `${name}-*.cpuprofile`));
}
