import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';

/** Tests run from the workspace's root. */
const RELEASES = resolve('apps/e2e/releases');

export type Person = 'admin' | 'awa' | 'bruno' | 'carine' | 'didier' | 'applicant';

export interface Sale {
  id: string;
  customer: Person;
  /** Who has it, or is to claim it. */
  agent: Person;
}

/** What one person was answered by `GET <path>`. */
export interface Reading {
  person: Person;
  path: string;
  answer: unknown;
}

/** What a release says of the backup that lies beside it. */
export interface Recording {
  /** The services' time at the backup. */
  stoppedAt: string;
  emails: Record<Person, string>;
  /** By the state that each was left in. */
  sales: Record<string, Sale>;
  draftId: string;
  /** A call that the release answered, and that a client may send again after the upgrade. */
  keyedOrder: { key: string; body: object; requestId: string };
  /** Taken once the release had applied the events that the backup holds unapplied. */
  readings: Reading[];
}

export const recordedReleases = (): string[] =>
  readdirSync(RELEASES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

export const folderOf = (release: string): string => resolve(RELEASES, release);
export const backupOf = (release: string): string => resolve(RELEASES, release, 'backup');

type Part = 'recording' | 'openapi';
const fileOf = (release: string, part: Part) => resolve(RELEASES, release, `${part}.json.gz`);

export const readPart = (release: string, part: Part): unknown =>
  JSON.parse(gunzipSync(readFileSync(fileOf(release, part))).toString());

export function writePart(release: string, part: Part, content: unknown): void {
  writeFileSync(fileOf(release, part), gzipSync(JSON.stringify(content, null, 1), { level: 9 }));
}
