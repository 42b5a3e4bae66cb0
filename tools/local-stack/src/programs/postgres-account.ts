import { chownSync, openSync, statSync } from 'node:fs';
import { capture } from '../processes/run-command.js';
import { StackError } from '../stack-error.js';
import { IS_ROOT } from './find-program.js';

/** Empty when PostgreSQL runs as the caller. */
export interface Account {
  uid?: number;
  gid?: number;
}

/** PostgreSQL refuses to run as root. Its folder's owner runs it, else `postgres` or `nobody`. */
export async function postgresAccount(folder: string): Promise<Account> {
  if (!IS_ROOT) return {};
  const { uid, gid } = statSync(folder);
  if (uid !== 0) return { uid, gid };
  for (const name of ['postgres', 'nobody']) {
    const [user, group] = [await capture('id', ['-u', name]), await capture('id', ['-g', name])];
    if (user.exitCode === 0) return { uid: Number(user.stdout), gid: Number(group.stdout) };
  }
  throw new StackError('As root, PostgreSQL needs a user named postgres or nobody to run as.');
}

export function handOver(path: string, { uid, gid }: Account): void {
  if (uid !== undefined && gid !== undefined) chownSync(path, uid, gid);
}

/**
 * How PostgreSQL reaches its folder. Under root, the folder may lie below one that the account
 * cannot enter, such as /root. So it inherits the folder already open, and names it through /proc.
 */
export function routeTo(folder: string): { path: string; inheritedFiles: number[] } {
  if (!IS_ROOT || process.platform !== 'linux') return { path: folder, inheritedFiles: [] };
  return { path: '/proc/self/fd/3', inheritedFiles: [openSync(folder, 'r')] };
}
