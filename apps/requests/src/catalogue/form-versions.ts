import assert from 'node:assert/strict';
import { findRow } from '@sanaga/service-kit';
import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';
import { FormVersion } from './document-type.entity.js';
import { formInAllLanguages } from './phrasebook/phrasebook.js';

const MAX_KEPT = 200;
const kept = new LRUCache<string, FormVersion>({ max: MAX_KEPT });

/** In all languages. A version never changes, so each replica reads and translates it once. */
export async function formVersion(manager: EntityManager, id: string): Promise<FormVersion> {
  const known = kept.get(id);
  if (known) return known;
  const stored = await findRow(manager, FormVersion, { id });
  assert(stored, 'A form version is never removed');
  const form = { id, ...formInAllLanguages(stored) };
  kept.set(id, form);
  return form;
}
