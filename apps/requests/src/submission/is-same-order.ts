import { isDeepStrictEqual } from 'node:util';
import type { NewRequest, RequestDetails } from '@sanaga/contracts';
import { CAMEROON, normalizePhone, readAnswers } from '@sanaga/domain';

/** Drops the fields that are undefined, as storing does. */
const asStored = (value: object): unknown => JSON.parse(JSON.stringify(value));

/** Whether `request` already holds all that `order` asks for, and nothing else. */
export function isSameOrder(order: NewRequest, request: RequestDetails): boolean {
  const { requiredFields, supportingDocuments } = request.form;
  const { answers, issues } = readAnswers(requiredFields, order.formData, CAMEROON);
  const { phone, country } = order.shippingAddress;
  const address = { ...order.shippingAddress, phone: normalizePhone(phone, country) };
  const sentFiles = request.files
    .filter(({ category }) => supportingDocuments.some(({ name }) => name === category))
    .map(({ id, category }) => ({ category, fileId: id }));
  return (
    order.documentTypeId === request.documentTypeId &&
    order.town === request.town &&
    (order.express ?? false) === request.express &&
    (order.checkScan ?? false) === request.checkScan &&
    (order.neededBy ?? null) === request.neededBy &&
    (order.notes ?? null) === request.notes &&
    Object.keys(issues).length === 0 &&
    isDeepStrictEqual(asStored(answers), request.formData) &&
    isDeepStrictEqual(asStored(address), request.shippingAddress) &&
    isDeepStrictEqual(asStored(order.files ?? []), sentFiles)
  );
}
