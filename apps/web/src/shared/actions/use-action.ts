import type { ThunkAction, UnknownAction } from '@reduxjs/toolkit';
import { useRef, useState } from 'react';
import { toFailure, type Failure, type FailureCode } from '../../api/failure';
import { useAppDispatch, type AppState } from '../../api/store';
import { useShowFailure, type FailureDisplay } from './use-show-failure';
import { useToast } from './use-toast';

export interface Mutation<Input, Reply> {
  initiate: (
    input: Input,
    options: { track: boolean },
  ) => ThunkAction<{ unwrap: () => Promise<Reply> }, AppState, unknown, UnknownAction>;
}

interface ActionOptions<Input, Reply> extends FailureDisplay {
  /** A toast: its title, or its title and text. */
  success?: string | [title: string, description: string];
  onSuccess?: (reply: Reply, input: Input) => unknown;
  /** Refusals that the screen presents in its own way. */
  onRefusal?: Partial<Record<FailureCode, (failure: Failure) => unknown>>;
}

export type Outcome<Reply> = { ok: true; reply: Reply } | { ok: false; failure: Failure };

const fingerprintOf = (input: unknown): string =>
  JSON.stringify([input], (_key, value: unknown) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );

/**
 * Something that the user does. One input keeps one Idempotency-Key until it succeeds, so neither
 * a double click nor a second try after a lost reply takes effect twice.
 */
export function useAction<Input, Reply>(
  mutation: Mutation<Input, Reply>,
  { success, onSuccess, onRefusal, ...display }: ActionOptions<NoInfer<Input>, NoInfer<Reply>> = {},
) {
  const dispatch = useAppDispatch();
  const toast = useToast();
  const showFailure = useShowFailure(display);
  const attempts = useRef(new Map<string, { key: string; running?: Promise<Outcome<Reply>> }>());
  const [runningCount, setRunningCount] = useState(0);

  async function perform(input: Input, key: string): Promise<Outcome<Reply>> {
    setRunningCount((count) => count + 1);
    try {
      // An input that outlives the page brings a key of its own.
      const keyed = { 'Idempotency-Key': key, ...input };
      const reply = await dispatch(mutation.initiate(keyed, { track: false })).unwrap();
      return { ok: true, reply };
    } catch (error) {
      return { ok: false, failure: toFailure(error) };
    } finally {
      setRunningCount((count) => count - 1);
    }
  }

  function present(outcome: Outcome<Reply>, input: Input): void {
    if (!outcome.ok) {
      (onRefusal?.[outcome.failure.code] ?? showFailure)(outcome.failure);
      return;
    }
    if (typeof success === 'string') toast.success(success);
    else if (success) toast.success(...success);
    onSuccess?.(outcome.reply, input);
  }

  /** A refusal is shown and returned, never thrown. */
  async function run(input: Input): Promise<Outcome<Reply>> {
    const fingerprint = fingerprintOf(input);
    const { key = crypto.randomUUID(), running } = attempts.current.get(fingerprint) ?? {};
    if (running) return running;

    const started = perform(input, key);
    attempts.current.set(fingerprint, { key, running: started });
    const outcome = await started;
    if (outcome.ok) attempts.current.delete(fingerprint);
    else attempts.current.set(fingerprint, { key });
    present(outcome, input);
    return outcome;
  }

  return { run, isRunning: runningCount > 0 };
}
