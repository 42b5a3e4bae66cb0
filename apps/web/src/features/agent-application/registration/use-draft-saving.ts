import { useEffect, useState } from 'react';
import { api } from '../../../api/api.generated';
import { store } from '../../../api/store';
import { Autosave, type SaveState } from '../../../shared/drafts/autosave';
import { useAccount } from '../../../shared/session/session-context';
import { draftPlace, readDraft, saveDraft } from '../../../shared/session/tab-drafts';
import { toSavedDraft, type Answers } from './answers';

type Unsaved = ReturnType<typeof toSavedDraft>;

function put({ draft }: Unsaved): Promise<unknown> {
  const input = { applicationDraft: draft };
  const { saveApplicationDraft } = api.endpoints;
  return store.dispatch(saveApplicationDraft.initiate(input, { track: false })).unwrap();
}

/** It goes on retrying after its form is left, until the form is opened again. */
let saverInCharge: Autosave<Unsaved> | undefined;

/** Until the server has them, the answers wait in the tab's storage, where they outlast a reload. */
function createSaver(place: string, report: (state: SaveState) => void) {
  const restored = readDraft(place) as Unsaved | undefined;
  const autosave = new Autosave(put, (state) => {
    if (state === 'saved') saveDraft(place, undefined);
    report(state);
  });

  function queue(answers: Unsaved): void {
    saveDraft(place, answers);
    // Whoever leaves the page and comes back finds these, and not the draft that was loaded.
    store.dispatch(api.util.updateQueryData('getApplicationDraft', undefined, () => answers));
    autosave.change(answers);
  }

  return {
    restored,
    save: (answers: Answers): void => queue(toSavedDraft(answers)),
    discard: (): void => {
      void autosave.pause();
      saveDraft(place, undefined);
    },
    open: () => {
      if (saverInCharge !== autosave) void saverInCharge?.pause();
      saverInCharge = autosave;
      if (restored) queue(restored);
      return autosave.watchPage();
    },
  };
}

export function useDraftSaving() {
  const [state, setState] = useState<SaveState>('untouched');
  const place = draftPlace(useAccount().profile.id, 'application');
  const [{ restored, save, discard, open }] = useState(() => createSaver(place, setState));
  useEffect(() => open(), [open]);
  return {
    state: typeof state === 'string' ? state : ('failed' as const),
    restored,
    save,
    discard,
  };
}
