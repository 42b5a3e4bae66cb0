import { api, type Session } from '../../api/api.generated';
import { renewSession } from '../../api/renew-session';
import { selectSession, signedIn } from '../../api/session';
import { store } from '../../api/store';
import { useAction } from '../actions/use-action';
import { noteSignedIn } from './signed-in-hint';
import { discardDrafts } from './tab-drafts';

/** Tabs share the cookie, so each tells the others when it has changed hands. */
const otherTabs = new BroadcastChannel('sanaga.session');

/** A session that merely expires leaves its drafts, for the same user to find on signing in. */
function discardDraftsOfEarlierUsers(): void {
  let owner: string | undefined;
  store.subscribe(() => {
    const { userId } = selectSession(store.getState());
    if (!userId || userId === owner) return;
    owner = userId;
    discardDrafts({ exceptOf: owner });
  });
}

function keepSignedInHint(): void {
  let noted: string | null | undefined;
  store.subscribe(() => {
    const { userId } = selectSession(store.getState());
    if (userId === undefined || userId === noted) return;
    noted = userId;
    noteSignedIn(userId !== null);
  });
}

export function restoreSession(): void {
  keepSignedInHint();
  discardDraftsOfEarlierUsers();
  otherTabs.onmessage = ({ data }) => {
    if (data === 'signed-out') discardDrafts();
    void renewSession(store);
  };
  void renewSession(store);
}

export function beginSession(session: Session): void {
  store.dispatch(signedIn(session));
  otherTabs.postMessage('changed');
}

/** For when the server has ended the sign-in. A fresh page keeps nothing of this user in memory. */
export function leaveSession(path: string): void {
  discardDrafts();
  noteSignedIn(false);
  otherTabs.postMessage('signed-out');
  location.assign(path);
}

export function useSignOut() {
  return useAction(api.endpoints.signOut, { onSuccess: () => leaveSession('/') });
}
