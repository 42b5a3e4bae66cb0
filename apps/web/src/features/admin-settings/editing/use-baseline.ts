import { useState } from 'react';

export interface Revised {
  revision: string;
}

/** What a form starts from. It follows `saved`, except over changes that have not been saved. */
export function useBaseline(saved: Revised) {
  const [seenRevision, setSeenRevision] = useState(saved.revision);
  const [state, setState] = useState({ baseline: saved, isEdited: false, isOutdated: false });
  const startFrom = (revised: Revised) =>
    setState({ baseline: { ...revised }, isEdited: false, isOutdated: false });

  if (saved.revision !== seenRevision) {
    setSeenRevision(saved.revision);
    const isOutdated = saved.revision !== state.baseline.revision;
    if (state.isEdited) setState({ ...state, isOutdated });
    else if (isOutdated) startFrom(saved);
  }

  return {
    ...state,
    startFrom,
    markEdited: () => setState((now) => (now.isEdited ? now : { ...now, isEdited: true })),
  };
}
