import { invalid, type DocumentType } from '@sanaga/contracts';
import type { Transaction } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';
import { DocumentTypeRecord, toDocumentType } from './document-type.entity.js';
import {
  extrasInAllLanguages,
  formInAllLanguages,
  inAllLanguages,
} from './phrasebook/phrasebook.js';

export async function activeType(tx: Transaction, id: string): Promise<DocumentTypeRecord> {
  const type = await tx.findOne(DocumentTypeRecord, {
    where: { id, isActive: true },
    relations: { form: true },
  });
  if (!type) throw invalid({ documentTypeId: { code: 'invalid_choice' } });
  return { ...type, form: { id: type.form.id, ...formInAllLanguages(type.form) } };
}

export async function offeredTypes(manager: EntityManager): Promise<DocumentType[]> {
  const types = await manager.find(DocumentTypeRecord, {
    where: { isActive: true },
    relations: { form: true },
    order: { name: 'ASC' },
  });
  return types
    .toSorted((a, b) => Number(a.followUp !== null) - Number(b.followUp !== null))
    .map(toDocumentType)
    .map((type) => ({
      ...inAllLanguages(type, type),
      ...formInAllLanguages(type),
      extras: extrasInAllLanguages(type.extras),
    }));
}
