const PREFIX = 'sanaga.draft.';

/** Where this tab keeps what one user has typed into one form. */
export const draftPlace = (userId: string, name: string): string => `${PREFIX}${userId}.${name}`;

export function readDraft(place: string): unknown {
  try {
    const saved = sessionStorage.getItem(place);
    return saved ? JSON.parse(saved) : undefined;
  } catch {
    return undefined;
  }
}

export function saveDraft(place: string, draft: object | undefined): void {
  try {
    if (draft) sessionStorage.setItem(place, JSON.stringify(draft));
    else sessionStorage.removeItem(place);
  } catch {
    // Where the browser refuses storage, the draft lasts as long as its form.
  }
}

export function discardDrafts({ exceptOf }: { exceptOf?: string } = {}): void {
  try {
    for (const place of Object.keys(sessionStorage)) {
      const isSpared = exceptOf !== undefined && place.startsWith(draftPlace(exceptOf, ''));
      if (place.startsWith(PREFIX) && !isSpared) sessionStorage.removeItem(place);
    }
  } catch {
    // A browser that refuses storage holds no drafts.
  }
}
