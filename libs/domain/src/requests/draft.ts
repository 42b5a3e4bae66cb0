interface Editor {
  editorId: string;
  seenVersion?: number;
}

/** An editor has seen the version that it read, and its own last save even if the reply was lost. */
export const hasSeenDraft = (
  { editorId, seenVersion }: Editor,
  saved: { version: number; editorId: string | null },
): boolean => saved.version === seenVersion || saved.editorId === editorId;
