import { useEffect, useState } from 'react';
import { api } from '../../../api/api.generated';
import { store } from '../../../api/store';
import { toSavedDraft, type Answers } from './answers';

const PAUSE_MS = 800;
const RETRY_MS = 5_000;

export type DraftState = 'untouched' | 'saving' | 'saved' | 'failed';

async function put(answers: Answers): Promise<boolean> {
  const input = { applicationDraft: toSavedDraft(answers).draft };
  const { saveApplicationDraft } = api.endpoints;
  const { error } = await store.dispatch(saveApplicationDraft.initiate(input, { track: false }));
  return !error;
}

/** Sends one save at a time, so that an older one never overwrites a newer. */
function createSaver(report: (state: DraftState) => void) {
  let unsaved: Answers | undefined;
  let isSending = false;
  let isOpen = false;
  let timer: number | undefined;

  function sendIn(delayMs: number): void {
    clearTimeout(timer);
    timer = window.setTimeout(() => void send(), delayMs);
  }

  async function send(): Promise<void> {
    const answers = unsaved;
    if (!answers || isSending) return;
    isSending = true;
    const isSaved = await put(answers);
    isSending = false;
    if (isSaved && unsaved === answers) unsaved = undefined;
    if (!unsaved) report('saved');
    else if (isSaved) sendIn(PAUSE_MS);
    else {
      report('failed');
      if (isOpen) sendIn(RETRY_MS);
    }
  }

  return {
    save: (answers: Answers): void => {
      unsaved = answers;
      // Whoever leaves the page and comes back finds these, and not the draft that was loaded.
      const saved = toSavedDraft(answers);
      store.dispatch(api.util.updateQueryData('getApplicationDraft', undefined, () => saved));
      report('saving');
      sendIn(PAUSE_MS);
    },
    discard: (): void => {
      unsaved = undefined;
    },
    /** Returns what closes it: a failed save is tried again only while the form is open. */
    open: () => {
      isOpen = true;
      return () => {
        isOpen = false;
      };
    },
  };
}

export function useDraftSaving() {
  const [state, setState] = useState<DraftState>('untouched');
  const [{ save, discard, open }] = useState(() => createSaver(setState));
  useEffect(() => open(), [open]);
  return { state, save, discard };
}
