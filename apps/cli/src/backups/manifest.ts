import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { EXIT, Failure } from '../failure.js';
import { FileCopies, type FileCount } from './file-copies.js';

const FORMAT = 1;

/** Without these, the signing keys, second factors and unsent links in a dump cannot be read. */
export const SEALING_SECRETS = ['IDENTITY_SECRET', 'EVENT_SECRET'];

export interface Manifest {
  format: number;
  takenAt: string;
  databaseSha256: string;
  files: FileCount;
  /** Only outside production mode, where no secret store keeps them. */
  secrets?: Record<string, string>;
}

export const dumpIn = (backup: string): string => join(backup, 'database.dump');
const manifestIn = (backup: string): string => join(backup, 'manifest.json');

export function secretsInEnvironment(): Record<string, string> | undefined {
  const entries = SEALING_SECRETS.map((name) => [name, process.env[name] ?? ''] as const);
  return entries.every(([, value]) => value) ? Object.fromEntries(entries) : undefined;
}

async function sha256Of(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

export async function writeManifest(
  backup: string,
  facts: Pick<Manifest, 'takenAt' | 'secrets'>,
): Promise<Manifest> {
  const manifest = {
    format: FORMAT,
    databaseSha256: await sha256Of(dumpIn(backup)),
    files: await new FileCopies(backup).count(),
    ...facts,
  };
  const options = { mode: 0o600, flush: true };
  await writeFile(manifestIn(backup), JSON.stringify(manifest, null, 2), options);
  return manifest;
}

/** Refuses a backup that is not as it was written. */
export async function readManifest(backup: string): Promise<Manifest> {
  if (!existsSync(manifestIn(backup))) {
    throw new Failure(`${backup} is not a backup: it has no manifest.json.`, EXIT.usage);
  }
  const manifest = JSON.parse(await readFile(manifestIn(backup), 'utf8')) as Manifest;
  if (manifest.format !== FORMAT) throw new Failure('This release cannot read that backup.');
  if ((await sha256Of(dumpIn(backup))) !== manifest.databaseSha256) {
    throw new Failure('The backup is damaged: database.dump has changed.');
  }
  const [found, written] = [await new FileCopies(backup).count(), manifest.files];
  if (found.count !== written.count || found.bytes !== written.bytes) {
    throw new Failure(
      `The backup is damaged: it had ${written.count} files of ${written.bytes} bytes in all, ` +
        `and has ${found.count} of ${found.bytes}.`,
    );
  }
  return manifest;
}
