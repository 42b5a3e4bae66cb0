import { skipToken } from '@reduxjs/toolkit/query';
import {
  useGetContractVersionQuery,
  useGetLegalVersionQuery,
  type LegalDocumentType,
} from '../../../api/api.generated';

export type DocumentKind = LegalDocumentType | 'agent_contract';

/** The contract belongs to another service than the two other documents. */
export function useVersion(kind: DocumentKind, id: string) {
  const isContract = kind === 'agent_contract';
  const contract = useGetContractVersionQuery(isContract ? { id } : skipToken);
  const legal = useGetLegalVersionQuery(isContract ? skipToken : { id });
  return isContract ? contract : legal;
}
