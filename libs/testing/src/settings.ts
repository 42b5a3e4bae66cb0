import type { Revised } from '@sanaga/contracts';
import { sharedAdmin } from './accounts.js';
import { sql } from './inspect.js';

/** Changes a group of settings for as long as `work` runs, since all tests share them. */
export async function withSettings<Result>(
  group: string,
  changes: object,
  work: () => Promise<Result>,
): Promise<Result> {
  const admin = await sharedAdmin();
  const path = `/admin/settings/${group}`;
  const before = await admin.get<Revised>(path);
  await admin.put(path, { ...before, ...changes });
  try {
    return await work();
  } finally {
    const { revision } = await admin.get<Revised>(path);
    await admin.put(path, { ...before, revision });
  }
}

/** No route takes a version back, and the fixtures' applications accept the first. */
export async function restoreFirstContract(): Promise<void> {
  await sql(
    'agents',
    `UPDATE contracts SET is_current = false;
     UPDATE contracts SET is_current = true WHERE version = '1.0'`,
  );
}

/** Leaves on offer only the types whose name does not hold `mark`. */
export async function retireTypesMarked(mark: string): Promise<void> {
  const admin = await sharedAdmin();
  for (const { id, name } of await admin.list<{ id: string; name: string }>(
    '/admin/document-types',
  )) {
    if (name.includes(mark)) await admin.post(`/admin/document-types/${id}/retire`);
  }
}
