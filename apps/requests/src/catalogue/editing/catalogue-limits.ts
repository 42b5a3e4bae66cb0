import { Refusal } from '@sanaga/contracts';
import type { Transaction } from '@sanaga/service-kit';
import { offeredTypes } from '../active-type.js';
import { DocumentTypeRecord } from '../document-type.entity.js';

/** Each list travels in one message, of at most 1 MB. */
const MAX_TYPES = 200;
const MAX_CATALOGUE_BYTES = 500_000;

export async function requireRoomInCatalogue(tx: Transaction): Promise<void> {
  const bytes = Buffer.byteLength(JSON.stringify(await offeredTypes(tx)));
  if (bytes > MAX_CATALOGUE_BYTES || (await tx.count(DocumentTypeRecord)) > MAX_TYPES) {
    throw new Refusal('catalogue_full');
  }
}
