import { createContext, use } from 'react';
import type { AgentProfile, ApplicationState, Profile } from '../../api/api.generated';
import type { Viewer } from './viewer';

export interface Account {
  profile: Profile;
  agentProfile: AgentProfile | null;
  /** The latest application to become an agent. */
  application: ApplicationState | null;
  viewer: Viewer;
}

export interface SessionView {
  account: Account | 'anonymous' | 'loading';
  /** Why the account, or just its standing as an agent, could not be loaded. */
  failure?: { error: unknown; retry: () => void };
}

export const SessionContext = createContext<SessionView>({ account: 'loading' });

export const useSession = (): SessionView => use(SessionContext);

/** For public pages. */
export function useOptionalAccount(): Account | undefined {
  const { account } = useSession();
  return typeof account === 'object' ? account : undefined;
}

/** For pages that the guard opens only after sign-in. */
export function useAccount(): Account {
  const account = useOptionalAccount();
  if (!account) throw new Error('This page needs `requireAuth` in the route access table');
  return account;
}
