import { cpSync, existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { inWorkspace, runQuietly, step, type DataFolder } from '@sanaga/local-stack/toolkit';
import type { Environment } from '../container.js';

export const WORKDIR = '/app';

export interface Image {
  /** What would be the image's `WORKDIR`. */
  folder: string;
  environment: Environment;
}

const [BUILD_STAGE = '', FINAL_STAGE = ''] = readFileSync(inWorkspace('deploy/Dockerfile'), 'utf8')
  .replace(/\s*\\\n\s*/g, ' ')
  .split(/^FROM .*/m)
  .slice(1);

const argumentsOf = (instruction: string, stage: string): string[] =>
  stage.match(new RegExp(`(?<=^${instruction} ).*`, 'gm')) ?? [];

function environment(): Environment {
  const pairs = argumentsOf('ENV', FINAL_STAGE).flatMap((line) => line.split(' '));
  return Object.fromEntries(pairs.map((pair) => pair.split('=') as [string, string]));
}

/** Stands in for an image, when only the containers have changed. */
export const workspaceAsImage = (): Image => ({
  folder: inWorkspace(),
  environment: environment(),
});

/** Runs the build stage's commands on a copy of the sources, and keeps what the last stage copies. */
export async function buildImage(folder: DataFolder): Promise<Image> {
  const cwd = folder.subfolder('build');
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const sources = (await runQuietly('git', listing, { cwd: inWorkspace() })).split('\0');
  for (const file of sources.filter((each) => each && existsSync(inWorkspace(each)))) {
    cpSync(inWorkspace(file), join(cwd, file));
  }

  // `npm run` puts the workspace's own programs on PATH, and its folder in the npm_ variables.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'));
  const path = process.env.PATH?.split(':').filter((each) => !each.endsWith('node_modules/.bin'));
  const env = { ...Object.fromEntries(inherited), PATH: path?.join(':') };
  for (const line of argumentsOf('RUN', BUILD_STAGE)) {
    const command = line.replace(/^--mount=\S+ /, '');
    await step(command, () => runQuietly('sh', ['-c', command], { cwd, env }));
  }

  const copied = argumentsOf('COPY --from=build', FINAL_STAGE)[0]?.split(' ')[0] ?? '';
  const image = join(folder.path, 'image');
  renameSync(copied.replace(WORKDIR, cwd), image);
  return { folder: image, environment: environment() };
}
