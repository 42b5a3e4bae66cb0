import {
  invalid,
  type AttachedFile,
  type NewRequest,
  type ShippingAddress,
} from '@sanaga/contracts';
import {
  BYTES_PER_MB,
  CAMEROON,
  dateIssues,
  normalizePhone,
  readAnswers,
  zoneFor,
  type Answers,
  type FieldIssue,
  type FieldIssues,
  type SupportingDocumentDefinition,
} from '@sanaga/domain';
import type { FormVersion } from '../catalogue/document-type.entity.js';
import type { ShippingZoneRecord } from '../catalogue/shipping-zone.entity.js';
import type { FileRecord } from '../files/file.entity.js';

interface Surroundings {
  form: FormVersion;
  zones: ShippingZoneRecord[];
  /** The customer's own uploads that no request uses yet. */
  uploads: FileRecord[];
  today: string;
}

export interface CheckedOrder {
  formData: Answers;
  shippingAddress: ShippingAddress;
  zone: ShippingZoneRecord;
}

const under = (parent: string, issues: FieldIssues): FieldIssues =>
  Object.fromEntries(Object.entries(issues).map(([name, issue]) => [`${parent}.${name}`, issue]));

function documentIssue(
  { required, maxFiles, maxSizeMb, acceptedFormats }: SupportingDocumentDefinition,
  files: (FileRecord | undefined)[],
): FieldIssue | undefined {
  if (files.length === 0 && required) return { code: 'required' };
  if (files.length > maxFiles) return { code: 'too_many', limit: maxFiles };
  for (const file of files) {
    if (!file) return { code: 'unknown_file' };
    if (!acceptedFormats.includes(file.format)) return { code: 'file_format' };
    if (file.sentSize > maxSizeMb * BYTES_PER_MB)
      return { code: 'file_too_large', limit: maxSizeMb };
  }
  return undefined;
}

/** Keyed by category. */
function fileIssues(attached: AttachedFile[], { form, uploads }: Surroundings): FieldIssues {
  const issues = new Map<string, FieldIssue | undefined>();
  for (const { category } of attached) issues.set(category, { code: 'invalid_choice' });
  const unused = new Map(uploads.map((file) => [file.id, file]));
  const take = ({ fileId }: AttachedFile) => {
    const file = unused.get(fileId);
    unused.delete(fileId);
    return file;
  };
  for (const document of form.supportingDocuments) {
    const files = attached.filter(({ category }) => category === document.name).map(take);
    issues.set(document.name, documentIssue(document, files));
  }
  return Object.fromEntries([...issues].flatMap(([name, issue]) => (issue ? [[name, issue]] : [])));
}

/** Checks all of an order, so that the customer hears of every mistake at once. */
export function readOrder(order: NewRequest, surroundings: Surroundings): CheckedOrder {
  const { form, zones, today } = surroundings;
  const { country } = order.shippingAddress;
  const { answers, issues: answerIssues } = readAnswers(
    form.requiredFields,
    order.formData,
    CAMEROON,
  );
  const phone = normalizePhone(order.shippingAddress.phone, country);
  const zone = zoneFor(zones, country);

  const issues: FieldIssues = {
    ...under('formData', answerIssues),
    ...under('formData', dateIssues(form.requiredFields, answers, today)),
    ...under('files', fileIssues(order.files ?? [], surroundings)),
    ...(!phone && { 'shippingAddress.phone': { code: 'invalid_phone' } }),
    ...(!zone && { 'shippingAddress.country': { code: 'invalid_choice' } }),
    ...(order.neededBy && order.neededBy < today && { neededBy: { code: 'date_in_past' } }),
  };
  if (!phone || !zone || Object.keys(issues).length > 0) throw invalid(issues);
  return { formData: answers, shippingAddress: { ...order.shippingAddress, phone }, zone };
}
