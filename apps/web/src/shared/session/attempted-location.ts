import { useLocation } from 'react-router-dom';

/** Browsers read a backslash as a slash and skip tabs, so `/\host` would leave the site too. */
const OWN_PATH = /^\/(?!\/)[^\s\\]*$/;

/** Where the guard stopped someone. It comes back from Google's pages as `returnTo`. */
export function useAttemptedLocation(): string | undefined {
  const location = useLocation();
  const { from = new URLSearchParams(location.search).get('returnTo') } = (location.state ??
    {}) as { from?: string };
  return from && OWN_PATH.test(from) ? from : undefined;
}
