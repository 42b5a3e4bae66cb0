import type { ReactNode } from 'react';
import { LoadFailure } from '../../../shared/queries/query-states';
import { useSession } from '../../../shared/session/session-context';
import { useTexts } from '../texts';

/** While the standing cannot be loaded, "no application" would be a guess. */
export function OnceKnown({ children }: { children: ReactNode }) {
  const t = useTexts();
  const { failure } = useSession();
  if (!failure) return children;
  return <LoadFailure {...failure} onRetry={failure.retry} title={t('register.checkFailed')} />;
}
