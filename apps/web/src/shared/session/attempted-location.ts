import { useLocation } from 'react-router-dom';
import { useAppSelector } from '../../api/store';
import { wasSomeoneElsesPage } from './visits';

/** Browsers read a backslash as a slash and skip tabs, so `/\host` would leave the site too. */
const OWN_PATH = /^\/(?!\/)[^\s\\]*$/;

/** Where the guard stopped someone. It comes back from Google's pages as `returnTo`. */
export function useAttemptedLocation(): string | undefined {
  const location = useLocation();
  const userId = useAppSelector(({ session }) => session.userId);
  const { from = new URLSearchParams(location.search).get('returnTo') } = (location.state ??
    {}) as { from?: string };
  if (!from || !OWN_PATH.test(from)) return undefined;
  return userId && wasSomeoneElsesPage(from, userId) ? undefined : from;
}
