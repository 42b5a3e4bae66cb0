import { randomUUID } from 'node:crypto';
import {
  found,
  Refusal,
  refuseIssues,
  type EditableDocumentType,
  type NewDocumentType,
} from '@sanaga/contracts';
import { foldText, type FieldIssues } from '@sanaga/domain';
import type { Setting } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { Not } from 'typeorm';
import { DocumentTypeRecord, FormVersion, toDocumentType } from '../document-type.entity.js';
import { offeredTypes } from '../active-type.js';
import { ShippingZoneRecord } from '../shipping-zone.entity.js';
import { buildForm } from './build-form.js';

/** Each list travels in one message, of at most 1 MB. */
const MAX_TYPES = 200;
const MAX_CATALOGUE_BYTES = 500_000;

type StoredType = Omit<EditableDocumentType, 'revision'>;

function nameIssues(type: NewDocumentType, others: DocumentTypeRecord[]): FieldIssues {
  const issues: FieldIssues = {};
  for (const { name, translations } of others) {
    if (foldText(name) === foldText(type.name)) issues.name = { code: 'already_used' };
    if (foldText(translations.fr?.name ?? name) === foldText(type.translations.fr.name)) {
      issues['translations.fr.name'] = { code: 'already_used' };
    }
  }
  return issues;
}

/** No payment could fund a request that costs nothing. */
const couldCostNothing = async (
  tx: Transaction,
  { isActive, priceCents }: NewDocumentType | StoredType,
) => isActive && priceCents === 0 && tx.existsBy(ShippingZoneRecord, { priceCents: 0 });

async function requireRoomInCatalogue(tx: Transaction): Promise<void> {
  const bytes = Buffer.byteLength(JSON.stringify(await offeredTypes(tx)));
  if (bytes > MAX_CATALOGUE_BYTES || (await tx.count(DocumentTypeRecord)) > MAX_TYPES) {
    throw new Refusal('catalogue_full');
  }
}

async function writeType(tx: Transaction, id: string, type: NewDocumentType): Promise<void> {
  const { form, issues } = buildForm(type);
  const { processingDays, expressProcessingDays } = type;
  refuseIssues({
    ...nameIssues(type, await tx.findBy(DocumentTypeRecord, { id: Not(id) })),
    ...((await couldCostNothing(tx, type)) && { priceCents: { code: 'zero_total' } }),
    ...(expressProcessingDays > processingDays && {
      expressProcessingDays: { code: 'too_large', limit: processingDays },
    }),
    ...issues,
  });

  const version = { ...form, id: randomUUID() };
  await tx.insert(FormVersion, version);
  await tx.upsert(DocumentTypeRecord, { ...type, id, form: version }, ['id']);
  await requireRoomInCatalogue(tx);
}

export const documentTypeSetting = (id: string): Setting<StoredType, NewDocumentType> => ({
  name: 'document-type',
  id,
  shownIn: [{ topic: 'catalogue', audience: 'everyone' }],

  async read(manager) {
    const [type] = await manager.find(DocumentTypeRecord, {
      where: { id },
      relations: { form: true },
    });
    return { ...toDocumentType(found(type)), isActive: found(type).isActive };
  },

  write: (tx, type) => writeType(tx, id, type),

  factsOf: ({
    id,
    description,
    translations,
    requiredFields,
    supportingDocuments,
    extras,
    followUp,
    ...figures
  }) => ({
    ...figures,
    questions: requiredFields.map(({ name }) => name).join(' '),
    supportingDocuments: supportingDocuments.map(({ name }) => name).join(' '),
  }),
});

/** The same type, of which only whether it is on offer changes. */
export const offerSetting = (id: string): Setting<StoredType, { isActive: boolean }> => ({
  ...documentTypeSetting(id),

  async write(tx, { isActive }) {
    await tx.update(DocumentTypeRecord, { id }, { isActive });
    if (await couldCostNothing(tx, await documentTypeSetting(id).read(tx))) {
      refuseIssues({ priceCents: { code: 'zero_total' } });
    }
    if (isActive) await requireRoomInCatalogue(tx);
  },
});
