import { useEffect, useState } from 'react';
import { api } from '../../../api/api.generated';
import { store } from '../../../api/store';
import { useAccount } from '../../../shared/session/session-context';
import { draftPlace, readDraft, saveDraft } from '../../../shared/session/tab-drafts';
import { toSavedDraft, type Answers } from './answers';

const PAUSE_MS = 800;
const RETRY_MS = 5_000;

export type DraftState = 'untouched' | 'saving' | 'saved' | 'failed';

type Unsaved = ReturnType<typeof toSavedDraft>;

async function put({ draft }: Unsaved): Promise<boolean> {
  const input = { applicationDraft: draft };
  const { saveApplicationDraft } = api.endpoints;
  const { error } = await store.dispatch(saveApplicationDraft.initiate(input, { track: false }));
  return !error;
}

/**
 * Sends one save at a time, so that an older one never overwrites a newer. Until the server has
 * them, the answers wait in the tab's storage, where they outlast a reload.
 */
function createSaver(place: string, report: (state: DraftState) => void) {
  const restored = readDraft(place) as Unsaved | undefined;
  let unsaved = restored;
  let isSending = false;
  let isOpen = false;
  let timer: number | undefined;

  function hold(answers: Unsaved | undefined): void {
    unsaved = answers;
    saveDraft(place, answers);
  }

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
    if (isSaved && unsaved === answers) hold(undefined);
    if (!unsaved) report('saved');
    else if (isSaved) sendIn(PAUSE_MS);
    else {
      report('failed');
      if (isOpen) sendIn(RETRY_MS);
    }
  }

  function queue(answers: Unsaved): void {
    hold(answers);
    // Whoever leaves the page and comes back finds these, and not the draft that was loaded.
    store.dispatch(api.util.updateQueryData('getApplicationDraft', undefined, () => answers));
    report('saving');
    sendIn(PAUSE_MS);
  }

  const sendNow = () => void send();

  return {
    restored,
    save: (answers: Answers): void => queue(toSavedDraft(answers)),
    discard: (): void => hold(undefined),
    /** Returns what closes it: a failed save is tried again only while the form is open. */
    open: () => {
      isOpen = true;
      if (unsaved) queue(unsaved);
      addEventListener('online', sendNow);
      document.addEventListener('visibilitychange', sendNow);
      return () => {
        isOpen = false;
        removeEventListener('online', sendNow);
        document.removeEventListener('visibilitychange', sendNow);
      };
    },
  };
}

export function useDraftSaving() {
  const [state, setState] = useState<DraftState>('untouched');
  const place = draftPlace(useAccount().profile.id, 'application');
  const [{ restored, save, discard, open }] = useState(() => createSaver(place, setState));
  useEffect(() => open(), [open]);
  return { state, restored, save, discard };
}
