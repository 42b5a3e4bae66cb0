import type { RequestSummary } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';

/** Tells a document from the others of its order: what it is, and whose. */
export function useDocumentName() {
  const { localize } = useFormats();
  return ({ documentType, holderName }: Pick<RequestSummary, 'documentType' | 'holderName'>) =>
    [localize(documentType).name, holderName].filter(Boolean).join(' · ');
}
