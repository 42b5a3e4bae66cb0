import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { api, type Draft, type DraftContent } from '../../../api/api.generated';
import { useAppDispatch } from '../../../api/store';
import { Autosave, type SaveState } from '../../../shared/drafts/autosave';
import { attachedFiles, type OrderValues } from '../form/order-values';

/** Keeps an order form on the server as it is filled in. */
export function useDraft(documentTypeId: string, resumed?: Draft) {
  const [, setParams] = useSearchParams();
  const dispatch = useAppDispatch();
  const [id] = useState(() => resumed?.id ?? crypto.randomUUID());
  const [state, setState] = useState<SaveState>(resumed ? 'saved' : 'untouched');
  const [autosave] = useState(() => {
    const editor = { editorId: crypto.randomUUID(), seenVersion: resumed?.version };
    const save = (content: Omit<DraftContent, keyof typeof editor>) => {
      const input = { id, draftContent: { ...content, ...editor } };
      return dispatch(api.endpoints.saveDraft.initiate(input, { track: false })).unwrap();
    };
    return new Autosave(save, setState);
  });

  useEffect(() => autosave.watchPage(), [autosave]);
  useEffect(() => {
    const warn = (event: Event) => autosave.hasUnsaved && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [autosave]);

  function keep({ files, ...values }: OrderValues): void {
    // So that a reload, or signing in again, finds the draft.
    if (state === 'untouched')
      setParams({ draft: id }, { replace: true, preventScrollReset: true });
    autosave.change({ documentTypeId, values, files: attachedFiles(files) });
  }

  /** A save that came after the order would be refused. */
  async function finishWith(submit: (draftId: string) => Promise<{ ok: boolean }>): Promise<void> {
    await autosave.pause();
    if (!(await submit(id)).ok) autosave.resume();
  }

  return { id, state, keep, finishWith };
}
