import { api, type Session } from '../../api/api.generated';
import { renewSession } from '../../api/renew-session';
import { signedIn } from '../../api/session';
import { store } from '../../api/store';
import { useAction } from '../actions/use-action';

/** Tabs share the cookie, so each tells the others when it has changed hands. */
const otherTabs = new BroadcastChannel('sanaga.session');

export function restoreSession(): void {
  otherTabs.onmessage = () => void renewSession(store);
  void renewSession(store);
}

export function beginSession(session: Session): void {
  store.dispatch(signedIn(session));
  otherTabs.postMessage('changed');
}

export function useSignOut() {
  return useAction(api.endpoints.signOut, {
    onSuccess() {
      otherTabs.postMessage('changed');
      // A fresh page keeps nothing of this user in memory.
      location.assign('/');
    },
  });
}
