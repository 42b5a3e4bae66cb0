import { useLocation } from 'react-router-dom';

/** Where the guard stopped someone, if that is a page of this site. */
export function useAttemptedLocation(): string | undefined {
  const { from } = (useLocation().state ?? {}) as { from?: unknown };
  return typeof from === 'string' && /^\/(?![/\\])/.test(from) ? from : undefined;
}
