import type { Session } from '../../api/api.generated';
import { useToast } from '../../shared/actions/use-toast';
import { beginSession } from '../../shared/session/session-changes';
import { ARRIVAL_TEXTS } from './arrival-texts';

/** Ends every way of signing in. */
export function useWelcome(): (session: Session) => void {
  const toast = useToast();
  return (session) => {
    if (!session.user.emailVerified) {
      toast.warning(ARRIVAL_TEXTS.notVerified, ARRIVAL_TEXTS.notVerifiedText);
    }
    beginSession(session);
  };
}
