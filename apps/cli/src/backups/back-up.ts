import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { isProduction } from '@sanaga/service-kit';
import { ObjectStore, StorageConfig } from '@sanaga/storage';
import { ADMIN_SETTING, databaseUrl } from '../database/connections.js';
import { readSettings } from '../settings.js';
import { dumpDatabase } from './database-dump.js';
import { FileCopies } from './file-copies.js';
import { dumpIn, secretsInEnvironment, writeManifest } from './manifest.js';

const FINISHED = /^sanaga-\d{8}T\d{9}Z$/;
const UNFINISHED = /^sanaga-\d{8}T\d{9}Z\.partial$/;

/** Oldest first. */
const namesIn = async (folder: string, pattern: RegExp): Promise<string[]> =>
  (await readdir(folder)).filter((name) => pattern.test(name)).sort();

const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

export async function backUp(folder: string, keep?: number): Promise<void> {
  // A missing setting should not wait for the files to be copied.
  databaseUrl(ADMIN_SETTING);
  const store = new ObjectStore(readSettings(StorageConfig));
  const backup = resolve(folder, `sanaga-${new Date().toISOString().replace(/[-:.]/g, '')}`);
  const draft = `${backup}.partial`;
  await mkdir(draft, { recursive: true, mode: 0o700 });
  try {
    const latest = (await namesIn(folder, FINISHED)).at(-1);
    await fill(draft, store, latest ? new FileCopies(join(folder, latest)) : undefined);
    await rename(draft, backup);
  } finally {
    await remove(draft);
  }
  if (keep) await prune(folder, basename(backup), keep);
  console.log(backup);
}

/**
 * An object is stored before its row and deleted after it. So the pass before the dump saves the
 * files that are deleted after it, and the pass after saves those that were added just before.
 */
async function fill(backup: string, store: ObjectStore, earlier?: FileCopies): Promise<void> {
  const copies = new FileCopies(backup);
  await copies.fetchMissing(store, earlier);
  const takenAt = new Date().toISOString();
  await dumpDatabase(dumpIn(backup));
  await copies.fetchMissing(store);
  const secrets = isProduction() ? undefined : secretsInEnvironment();
  const { files } = await writeManifest(backup, { takenAt, secrets });
  console.error(`Saved the database as of ${takenAt}, and ${files.count} files.`);
}

async function prune(folder: string, newest: string, keep: number): Promise<void> {
  const old = (await namesIn(folder, FINISHED)).slice(0, -keep);
  const abandoned = await namesIn(folder, UNFINISHED);
  for (const name of [...old, ...abandoned]) {
    if (name < newest) await remove(join(folder, name));
  }
}
