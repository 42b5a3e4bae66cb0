import { addTagTypes, api, type ResolvedKey } from '../../api/api.generated';
import { backOff } from '../../api/transport/back-off';
import { store } from '../../api/store';
import { changeAttempts, currentUserId, isOpen, type Attempt } from './attempts';

export interface Finding extends Partial<ResolvedKey> {
  /** The first question got no answer either, so the user may have turned to something else. */
  isLate: boolean;
}

const inquiries = new Map<string, Promise<Finding | undefined>>();

/** Without a key there is nothing to ask, except whether the server is there again. */
async function ask(key?: string): Promise<Partial<ResolvedKey>> {
  const { resolveIdempotencyKey, getAuthOptions } = api.endpoints;
  if (key) {
    const input = { keyToResolve: { key } };
    return store.dispatch(resolveIdempotencyKey.initiate(input, { track: false })).unwrap();
  }
  const afresh = { subscribe: false, forceRefetch: true };
  await store.dispatch(getAuthOptions.initiate(undefined, afresh)).unwrap();
  return {};
}

async function inquire({ id, key, userId }: Attempt): Promise<Finding | undefined> {
  for (let failures = 0; currentUserId() === userId; failures++) {
    const answer = await ask(key).catch(() => undefined);
    if (answer) {
      store.dispatch(api.util.invalidateTags([...addTagTypes]));
      const keyedState = answer.tookEffect ? 'done' : 'withdrawn';
      changeAttempts((one) => one.id === id && one.key === key && isOpen(one), {
        state: key ? keyedState : 'refreshed',
      });
      return { ...answer, isLate: failures > 0 };
    }
    await backOff(failures);
  }
  return undefined;
}

/**
 * Asks what became of an attempt until the server says, and never sends the action itself.
 * Undefined if its user has left meanwhile.
 */
export function findOut(attempt: Attempt): Promise<Finding | undefined> {
  const name = attempt.key ?? attempt.id;
  const inquiry = inquiries.get(name) ?? inquire(attempt).finally(() => inquiries.delete(name));
  inquiries.set(name, inquiry);
  return inquiry;
}
