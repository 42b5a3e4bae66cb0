import { useSyncExternalStore } from 'react';

const neverChanges = () => () => undefined;

/** False in a prerendered page, until its script has taken it over. */
export const useIsInteractive = (): boolean =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
