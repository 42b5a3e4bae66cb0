import {
  addressIssues,
  CAMEROON,
  dateIssues,
  foldText,
  normalizePhone,
  ORDER_LIMITS,
  readAnswers,
  type FieldIssue,
  type FieldIssues,
} from '@sanaga/domain';
import { IDENTITY, uploadsOf } from './order-files';
import { canFollow, isDocument, itemsOf, typeOf, type OrderProps } from './order-values';

const REQUIRED: FieldIssue = { code: 'required' };

const under = (path: (string | number)[], issues: FieldIssues): FieldIssues =>
  Object.fromEntries(Object.entries(issues).map(([name, is]) => [[...path, name].join('.'), is]));

/** What cannot be ordered as it is chosen, as when the catalogue has changed under a draft. */
export function choiceIssues(props: OrderProps): FieldIssues {
  const { order, types } = props;
  const issues: FieldIssues = {};
  const firstTown = itemsOf(props).find(({ type }) => type?.followUp)?.type?.followUp?.town ?? '';
  for (const [index, document] of order.documents.entries()) {
    const own = typeOf(document, types);
    if (!own || !isDocument(own)) {
      issues[`documents.${index}.documentTypeId`] = { code: 'invalid_choice' };
    }
    for (const [place, followUp] of document.followUps.entries()) {
      const type = typeOf(followUp, types);
      const path = `documents.${index}.followUps.${place}.documentTypeId`;
      const limit = ORDER_LIMITS.followUpsPerDocument;
      if (!type || !canFollow(type, document.documentTypeId)) {
        issues[path] = { code: 'not_applicable' };
      } else if (foldText(type.followUp?.town ?? '') !== foldText(firstTown)) {
        issues[path] = { code: 'other_follow_up_town' };
      } else if (place >= limit) issues[path] = { code: 'too_many', limit };
    }
  }
  return issues;
}

function detailIssues(props: OrderProps, today: string): FieldIssues {
  const issues: FieldIssues = {};
  for (const item of itemsOf(props)) {
    const fields = item.type?.requiredFields ?? [];
    const read = readAnswers(fields, item.values.formData ?? {}, CAMEROON);
    const wrong = { ...read.issues, ...dateIssues(fields, read.answers, today) };
    Object.assign(issues, under([...item.path, 'formData'], wrong));
    for (const { asked, files } of uploadsOf(item, props.order)) {
      const path = asked.name === IDENTITY ? ['identity'] : [...item.path, 'files', asked.name];
      if (asked.required && files.length === 0) issues[path.join('.')] = REQUIRED;
    }
  }
  return issues;
}

function deliveryIssues({ order: { delivery } }: OrderProps): FieldIssues {
  if (delivery.method === 'digital') return {};
  const address = { name: '', line1: '', city: '', country: '', phone: '', ...delivery.address };
  const issues = addressIssues(address);
  for (const part of ['name', 'line1', 'city', 'country'] as const) {
    if (!delivery.address?.[part]?.trim()) issues[part] = REQUIRED;
  }
  if (!normalizePhone(delivery.address?.phone ?? '', address.country)) {
    issues.phone = { code: 'invalid_phone' };
  }
  return under(['delivery', 'address'], issues);
}

/** What is missing or wrong in the whole order, by the path of its field. */
export function orderIssues(props: OrderProps, today: string): FieldIssues {
  const issues = {
    ...choiceIssues(props),
    ...detailIssues(props, today),
    ...deliveryIssues(props),
  };
  const { documents, neededBy } = props.order;
  for (const [index, { town }] of documents.entries()) {
    if (!town?.trim()) issues[`documents.${index}.town`] = REQUIRED;
  }
  if (neededBy && neededBy < today) issues.neededBy = { code: 'date_in_past' };
  return issues;
}
