import type { EntityManager } from 'typeorm';
import { FormVersion } from './document-type.entity.js';
import { formInAllLanguages } from './phrasebook/phrasebook.js';

/** The form that a request was made with, in all languages. */
export async function formVersion(manager: EntityManager, id: string): Promise<FormVersion> {
  return { id, ...formInAllLanguages(await manager.findOneByOrFail(FormVersion, { id })) };
}
