import {
  found,
  MAX_PAGE_SIZE,
  type Actor,
  type ExportPage,
  type ExportPosition,
  type Page,
  type PageQuery,
} from '@sanaga/contracts';
import type { EntityManager } from 'typeorm';

/** Half of what NATS carries. One record always fits, since a body is at most 256 kB. */
const MAX_PAGE_BYTES = 512 * 1024;

/** One kind of a user's records. Those with a `storageKey` are `ExportedFile`s. */
export type ExportSection = (
  manager: EntityManager,
  actor: Actor,
  page: PageQuery,
) => Promise<Page<object>>;

/** Reads a service's part of a user's export, by the name of each section's JSON file. */
export async function readExportPage(
  manager: EntityManager,
  sections: Record<string, ExportSection>,
  { section, cursor }: ExportPosition,
  actor: Actor,
): Promise<ExportPage> {
  const all = Object.entries(sections);
  const [name, read] = found(all[section]);
  const nextSection = section + 1 < all.length ? { section: section + 1 } : null;

  for (let limit = MAX_PAGE_SIZE; ; limit = Math.ceil(limit / 2)) {
    const { items: records, nextCursor } = await read(manager, actor, { limit, cursor });
    if (limit > 1 && Buffer.byteLength(JSON.stringify(records)) > MAX_PAGE_BYTES) continue;
    const next = nextCursor ? { section, cursor: nextCursor } : nextSection;
    return { section: name, records, next };
  }
}
