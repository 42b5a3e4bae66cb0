import { useEffect, useState } from 'react';
import type { DocumentTypePage, SiteContent } from '../../api/api.generated';
import { readPublic } from '../../api/plain-calls';

function usePublic(path: string): { reply: unknown } | undefined {
  const [outcome, setOutcome] = useState<{ reply: unknown }>();
  useEffect(() => void readPublic(path).then((reply) => setOutcome({ reply })), [path]);
  return outcome;
}

/** What admins edit, and so cannot be prerendered. The page does without what fails to load. */
export function useLiveContent() {
  const site = usePublic('site-content');
  const catalogue = usePublic('document-types');
  return {
    isLoading: !site || !catalogue,
    content: site?.reply as SiteContent | undefined,
    documentTypes: (catalogue?.reply as DocumentTypePage | undefined)?.items ?? [],
  };
}
