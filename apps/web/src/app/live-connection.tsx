import { Alert } from 'antd';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { followChanges } from '../api/live-updates';
import { useTexts } from './texts';

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Follows the server's changes, and says so when it cannot. */
export function LiveConnection() {
  const t = useTexts();
  const [isUp, setIsUp] = useState(true);
  // A hidden tab lets go, as a browser has only six connections to a site over HTTP/1.1.
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);

  useEffect(() => {
    const following = new AbortController();
    if (!isHidden) void followChanges(following.signal, setIsUp);
    return () => following.abort();
  }, [isHidden]);

  if (isUp) return null;
  return (
    <Alert
      banner
      title={t('connectionLost')}
      style={{ position: 'fixed', inset: 'auto 0 0', zIndex: 1100 }}
    />
  );
}
