import type { Session } from '../../api/api.generated';
import { useToast } from '../../shared/actions/use-toast';
import { beginSession } from '../../shared/session/session-changes';
import { useTexts } from './texts';

/** Ends every way of signing in. */
export function useWelcome(): (session: Session) => void {
  const t = useTexts();
  const toast = useToast();
  return (session) => {
    if (!session.user.emailVerified) toast.warning(t('notVerified'), t('notVerifiedText'));
    beginSession(session);
  };
}
