import { useState } from 'react';
import type { DialogControl } from './action-dialog';

/** A screen's dialogs, of which one is open at a time. */
export function useDialogs<Name extends string>() {
  const [opened, setOpened] = useState<Name>();
  return {
    open: (name: Name) => setOpened(name),
    control: (name: Name): DialogControl => ({
      isOpen: opened === name,
      onClose: () => setOpened((current) => (current === name ? undefined : current)),
    }),
  };
}
