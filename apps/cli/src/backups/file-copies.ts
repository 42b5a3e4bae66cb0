import { existsSync } from 'node:fs';
import { link, mkdir, opendir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, extname, join, posix } from 'node:path';
import { Readable } from 'node:stream';
import { FILE_TYPES } from '@sanaga/domain';
import type { ObjectStore } from '@sanaga/storage';
import { codeOf, Failure } from '../failure.js';

const CONTENT_TYPES = new Map<string, string>(Object.entries(FILE_TYPES));

const forEachKey = (keys: AsyncIterable<string>, work: (key: string) => Promise<void>) =>
  Readable.from(keys).forEach(work, { concurrency: 8 });

export interface FileCount {
  count: number;
  bytes: number;
}

/** A backup's copy of the bucket: a file for each object, under its key. */
export class FileCopies {
  private readonly folder: string;

  constructor(backup: string) {
    this.folder = join(backup, 'files');
  }

  has(key: string): boolean {
    return existsSync(this.pathOf(key));
  }

  /** Copies the objects that it lacks. An object never changes, so backups share their copies. */
  async fetchMissing(store: ObjectStore, earlier?: FileCopies): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    await forEachKey(store.lastingKeys(), async (key) => {
      if (this.has(key)) return;
      const path = this.pathOf(key);
      await mkdir(dirname(path), { recursive: true });
      if (earlier && (await tryToLink(earlier.pathOf(key), path))) return;
      const content = await store.read(key).catch(ignoreDeleted);
      if (content) await writeFile(path, content, { flush: true });
    });
  }

  async upload(store: ObjectStore): Promise<void> {
    await forEachKey(this.keys(), async (key) => {
      const type = CONTENT_TYPES.get(extname(key).slice(1)) ?? 'application/octet-stream';
      await store.put(key, await readFile(this.pathOf(key)), type);
    });
  }

  async count(): Promise<FileCount> {
    const total = { count: 0, bytes: 0 };
    for await (const key of this.keys()) {
      total.count++;
      total.bytes += (await stat(this.pathOf(key))).size;
    }
    return total;
  }

  private async *keys(prefix = ''): AsyncGenerator<string> {
    const folder = join(this.folder, prefix);
    // Some ways of moving a backup drop empty folders.
    if (!existsSync(folder)) return;
    for await (const entry of await opendir(folder)) {
      const key = posix.join(prefix, entry.name);
      if (entry.isDirectory()) yield* this.keys(key);
      else yield key;
    }
  }

  private pathOf(key: string): string {
    if (key.split('/').includes('..')) throw new Failure(`The key "${key}" is no file's name.`);
    return join(this.folder, key);
  }
}

const tryToLink = (existing: string, path: string): Promise<boolean> =>
  link(existing, path).then(
    () => true,
    () => false,
  );

function ignoreDeleted(error: unknown): null {
  if (codeOf(error) === 'NoSuchKey') return null;
  throw error;
}
