import { randomUUID } from 'node:crypto';
import type { NewRequest } from '@sanaga/contracts';
import { addDays, businessDateOf, foldText, quoteFor } from '@sanaga/domain';
import type { DocumentTypeRecord } from '../catalogue/document-type.entity.js';
import type { Terms } from '../catalogue/settings.entity.js';
import { nameOf } from '../catalogue/type-name.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { UNTOUCHED } from '../lifecycle/progress.js';
import type { CheckedOrder } from './read-order.js';

interface Submission {
  id?: string;
  customerId: string;
  order: NewRequest;
  checked: CheckedOrder;
  type: DocumentTypeRecord;
  terms: Terms;
  now: Date;
}

/** Freezes today's form, prices and terms into a request. */
export function newRequest({
  id = randomUUID(),
  customerId,
  order,
  checked,
  type,
  terms,
  now,
}: Submission): DocumentRequest {
  const { zone, ...answers } = checked;
  const { town, express = false, checkScan = false, neededBy = null, notes = null } = order;
  const { processingDays, ...prices } = quoteFor(type, zone, express);
  const documentType = nameOf(type);
  const otherNames = Object.values(documentType.translations).map((wording) => wording?.name);
  return {
    id,
    version: 1,
    customerId,
    draftId: order.draftId ?? null,
    status: 'pending',
    paymentStatus: 'unpaid',
    isDisputed: false,
    documentType,
    formId: type.form.id,
    ...answers,
    town,
    notes,
    express,
    checkScan,
    neededBy,
    searchText: foldText([id, type.name, ...otherNames, town].join(' ')),
    ...prices,
    terms: {
      processingDays,
      ...terms,
      transitDays: zone.transitDays,
      needsScreening: !type.autoApproveEnabled,
    },
    estimatedCompletionDate: businessDateOf(addDays(now, processingDays)),
    createdAt: now,
    updatedAt: now,
    ...UNTOUCHED,
  };
}
