import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { capture, inWorkspace, StackError } from '@sanaga/local-stack/toolkit';
import type { Container, Environment } from './container.js';

interface ComposeService {
  image: string;
  command: string[];
  environment: Environment;
  restart?: string;
  depends_on?: Record<string, unknown>;
  healthcheck?: { test: string[] };
  networks: { default: { aliases?: string[] } | null };
  volumes?: { type: string; source: string; target: string }[];
}

const filesIn = (folder: string): Record<string, string> =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

function toContainer([name, service]: [string, ComposeService]): Container {
  const { image, command, environment, restart, healthcheck, volumes = [] } = service;
  if (restart && !healthcheck) throw new StackError(`${name} has no health check.`);
  return {
    name,
    image,
    args: command,
    environment,
    hosts: [name, ...(service.networks.default?.aliases ?? [])],
    mounts: Object.fromEntries(
      volumes.map(({ type, source, target }) => [target, type === 'bind' ? filesIn(source) : {}]),
    ),
    readyAt: /127\.0\.0\.1(:\d+[\w/]+)/.exec(healthcheck?.test.join(' ') ?? '')?.[1],
    runsOnce: !restart,
    after: Object.keys(service.depends_on ?? {}),
  };
}

/** Has Compose validate and resolve the file, which needs no engine. A warning fails it too. */
export async function composeContainers(compose: string): Promise<Container[]> {
  const args = [`--file=${inWorkspace('docker-compose.yml')}`, 'config', '--format=json'];
  const { exitCode, stdout, stderr } = await capture(compose, args);
  if (exitCode !== 0 || stderr) throw new StackError(`Compose refuses its file:\n${stderr}`);
  const { services } = JSON.parse(stdout) as { services: Record<string, ComposeService> };
  return Object.entries(services).map(toContainer);
}
