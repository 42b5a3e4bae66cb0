import { foldText, referenceOf } from '@sanaga/domain';
import type { DocumentRequest } from './document-request.entity.js';

type Searched = Pick<DocumentRequest, 'id' | 'orderId' | 'documentType' | 'town' | 'holderName'>;

export function searchTextOf({ id, orderId, documentType, town, holderName }: Searched): string {
  const otherNames = Object.values(documentType.translations ?? {}).map((each) => each?.name);
  const reference = referenceOf(orderId);
  const references = [reference, reference.replace('-', '')];
  return foldText(
    [id, documentType.name, ...otherNames, town, ...references, holderName].join(' '),
  );
}
