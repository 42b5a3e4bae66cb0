import type { AttachedFile, ShippingAddress } from '@sanaga/contracts';
import {
  BYTES_PER_MB,
  CAMEROON,
  dateIssues,
  normalizePhone,
  readAnswers,
  zoneFor,
  type FieldIssue,
  type FieldIssues,
  type SupportingDocumentDefinition,
} from '@sanaga/domain';
import type { FormVersion } from '../catalogue/document-type.entity.js';
import type { ShippingZoneRecord } from '../catalogue/shipping-zone.entity.js';
import type { FileRecord } from '../files/file.entity.js';

export const under = (parent: string, issues: FieldIssues): FieldIssues =>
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
    if (file.sentSize > maxSizeMb * BYTES_PER_MB) {
      return { code: 'file_too_large', limit: maxSizeMb };
    }
  }
  return undefined;
}

/** Keyed by `files.<category>`. A file may serve several documents, but each only once. */
export function fileIssues(attached: AttachedFile[], form: FormVersion, usable: FileRecord[]) {
  const issues = new Map<string, FieldIssue | undefined>();
  for (const { category } of attached) issues.set(category, { code: 'invalid_choice' });
  const unused = new Map(usable.map((file) => [file.id, file]));
  const take = ({ fileId }: AttachedFile) => {
    const file = unused.get(fileId);
    unused.delete(fileId);
    return file;
  };
  for (const document of form.supportingDocuments) {
    const files = attached.filter(({ category }) => category === document.name).map(take);
    issues.set(document.name, documentIssue(document, files));
  }
  const found = [...issues].flatMap(([name, issue]) => (issue ? [[name, issue] as const] : []));
  return under('files', Object.fromEntries(found));
}

export function readFormData(given: Record<string, unknown>, form: FormVersion, today: string) {
  const { answers, issues } = readAnswers(form.requiredFields, given, CAMEROON);
  const all = { ...issues, ...dateIssues(form.requiredFields, answers, today) };
  return { answers, issues: under('formData', all) };
}

export function readAddress(given: ShippingAddress, zones: ShippingZoneRecord[]) {
  const phone = normalizePhone(given.phone, given.country);
  const zone = zoneFor(zones, given.country);
  const issues: FieldIssues = {
    ...(!phone && { phone: { code: 'invalid_phone' } }),
    ...(!zone && { country: { code: 'invalid_choice' } }),
  };
  return { address: { ...given, phone: phone ?? '' }, zone, issues };
}
