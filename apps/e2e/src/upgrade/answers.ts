import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import type { FileLink } from '@sanaga/contracts';
import type { ApiClient } from '@sanaga/testing';
import type { Person } from './fixture.js';

export type People = Record<Person, ApiClient>;

export async function download(user: ApiClient, linkPath: string): Promise<Buffer> {
  const response = await fetch((await user.get<FileLink>(linkPath)).url);
  assert(response.ok, `The link of ${linkPath} answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

/** What `path` answers: a list with all its pages, and a link as the checksum of its file. */
export async function answerTo(user: ApiClient, path: string): Promise<unknown> {
  if (path.endsWith('/url')) {
    const content = await download(user, path);
    return { sha256: createHash('sha256').update(content).digest('hex') };
  }
  const { nextCursor, ...answer } = await user.get<{ nextCursor?: string | null }>(path);
  return nextCursor ? { ...answer, items: await user.list(path) } : answer;
}
