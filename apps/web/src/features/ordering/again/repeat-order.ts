import { holderNameOf } from '@sanaga/domain';
import type { DocumentType, OrderDetails, RequestDetails } from '../../../api/api.generated';
import { answersFor, fittingAnswers } from '../details/known-people';
import { filesByCategory, IDENTITY } from '../order/order-files';
import {
  canFollow,
  typeOf,
  type DocumentValues,
  type ItemValues,
  type OrderValues,
} from '../order/order-values';

/** A document that could not be obtained, and the type that is ordered in its place. */
export interface Replaced {
  requestId: string;
  documentTypeId: string;
}

export interface EarlierOrder extends Pick<OrderDetails, 'deliveryMethod' | 'address'> {
  requests: RequestDetails[];
}

/** What a request was given, as far as the type that is ordered now still asks for it. */
function itemFrom(request: RequestDetails, documentTypeId: string, types: DocumentType[]) {
  const type = typeOf({ documentTypeId }, types);
  const fields = type?.requiredFields ?? [];
  const { formData, form } = request;
  const holderName = holderNameOf(form.requiredFields, formData);
  const holder = holderName && answersFor({ holderName, formData }, fields);
  const asked = type?.supportingDocuments.map(({ name }) => name) ?? [];
  const files = request.files.filter(
    ({ category }) => category !== IDENTITY && asked.includes(category),
  );
  const item: ItemValues = {
    documentTypeId,
    formData: fittingAnswers(fields, { ...holder, ...formData }),
    files: filesByCategory(files),
    notes: request.notes ?? undefined,
  };
  if (documentTypeId !== request.documentTypeId) return item;
  const extras = Object.fromEntries(request.extras.map(({ code, quantity }) => [code, quantity]));
  return { ...item, express: request.express, extras };
}

/** A new order like an earlier one: all of it, or only what takes the place of one document. */
export function repeatOrder(
  { requests, deliveryMethod, address }: EarlierOrder,
  blank: OrderValues,
  types: DocumentType[],
  replaced?: Replaced,
): OrderValues {
  const documents = requests
    .filter(({ id, parentId }) => (replaced ? id === replaced.requestId : !parentId))
    .map((request): DocumentValues => {
      const documentTypeId = replaced?.documentTypeId ?? request.documentTypeId;
      const applies = ({ documentTypeId: id }: ItemValues) =>
        types.some((type) => type.id === id && canFollow(type, documentTypeId));
      const followUps = requests
        .filter(({ parentId }) => parentId === request.id)
        .map((followUp) => itemFrom(followUp, followUp.documentTypeId, types))
        .filter((followUp) => !replaced || applies(followUp));
      return { ...itemFrom(request, documentTypeId, types), town: request.town, followUps };
    });
  return {
    ...blank,
    documents: documents.length > 0 ? documents : blank.documents,
    identity: requests.map(({ files }) => filesByCategory(files)[IDENTITY]).find(Boolean),
    delivery: { method: deliveryMethod, address: address ?? blank.delivery.address },
  };
}
