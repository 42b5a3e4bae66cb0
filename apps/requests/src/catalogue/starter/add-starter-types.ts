import { randomUUID } from 'node:crypto';
import type { Transaction } from '@sanaga/service-kit';
import { DocumentTypeRecord, FormVersion } from '../document-type.entity.js';
import { STARTER_TYPES } from './document-types.js';

export async function addStarterTypes(tx: Transaction): Promise<void> {
  const ids = new Map(STARTER_TYPES.map(({ name }) => [name, randomUUID()]));
  for (const starter of STARTER_TYPES) {
    const { requiredFields, supportingDocuments, followUp, fallback = '', ...type } = starter;
    const form = { id: randomUUID(), requiredFields, supportingDocuments };
    const appliesTo = followUp?.appliesTo.flatMap((name) => ids.get(name) ?? []) ?? [];
    await tx.insert(FormVersion, form);
    await tx.insert(DocumentTypeRecord, {
      ...type,
      id: ids.get(type.name),
      isActive: true,
      form,
      followUp: followUp ? { town: followUp.town, appliesTo } : null,
      fallbackTypeId: ids.get(fallback) ?? null,
    });
  }
}
