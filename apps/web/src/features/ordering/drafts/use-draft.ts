import { useEffect, useState } from 'react';
import { api, type DraftContent } from '../../../api/api.generated';
import { useAppDispatch } from '../../../api/store';
import { attachedFiles, type OrderValues } from '../form/order-values';
import { Autosave, type SaveState } from './autosave';

/** Keeps an order form on the server as it is filled in. */
export function useDraft(documentTypeId: string, resumedId?: string) {
  const dispatch = useAppDispatch();
  const [id] = useState(() => resumedId ?? crypto.randomUUID());
  const [state, setState] = useState<SaveState>(resumedId ? 'saved' : 'untouched');
  const [autosave] = useState(() => {
    const save = (draftContent: DraftContent) =>
      dispatch(api.endpoints.saveDraft.initiate({ id, draftContent }, { track: false })).unwrap();
    return new Autosave(save, setState);
  });

  useEffect(() => {
    const listeners = new AbortController();
    // A phone may close a hidden tab without warning, as when its camera opens.
    document.addEventListener('visibilitychange', () => autosave.flush(), listeners);
    addEventListener('online', () => autosave.flush(), listeners);
    addEventListener(
      'beforeunload',
      (event) => autosave.hasUnsaved && event.preventDefault(),
      listeners,
    );
    return () => {
      listeners.abort();
      autosave.flush();
    };
  }, [autosave]);

  function keep({ files, ...values }: OrderValues): void {
    // So that a reload finds the draft. The router is not told, or it would open it afresh.
    if (state === 'untouched') history.replaceState(history.state, '', `?draft=${id}`);
    autosave.change({ documentTypeId, values, files: attachedFiles(files) });
  }

  /** A save that came after the order would bring its draft back. */
  async function finishWith(submit: (draftId: string) => Promise<{ ok: boolean }>): Promise<void> {
    await autosave.pause();
    if (!(await submit(id)).ok) autosave.resume();
  }

  return { state, keep, finishWith };
}
