import type { Session } from '../../api/api.generated';
import { useToast } from '../../shared/actions/use-toast';
import { beginSession } from '../../shared/session/session-changes';
import { inShownLanguage } from './in-shown-language';

/** Ends every way of signing in. */
export function useWelcome(): (session: Session) => void {
  const toast = useToast();
  return (session) => {
    if (!session.user.emailVerified) {
      toast.warning(inShownLanguage('notVerified'), inShownLanguage('notVerifiedText'));
    }
    beginSession(session);
  };
}
