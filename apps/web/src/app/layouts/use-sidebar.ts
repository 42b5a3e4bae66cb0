import { useEffect, useState } from 'react';

const COOKIE = 'sidebar_state';
const COOKIE_SECONDS = 7 * 86_400;

/** Whether the admin sidebar is open. Ctrl or Cmd with B toggles it, and a cookie remembers. */
export function useSidebar(): [isOpen: boolean, toggle: () => void] {
  const [isOpen, setIsOpen] = useState(() => !document.cookie.includes(`${COOKIE}=false`));

  useEffect(() => {
    document.cookie = `${COOKIE}=${String(isOpen)}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
  }, [isOpen]);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'b' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setIsOpen((was) => !was);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  return [isOpen, () => setIsOpen(!isOpen)];
}
