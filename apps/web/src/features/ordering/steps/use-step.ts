import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { serverToday } from '../../../api/transport/server-clock';
import type { OrderProps } from '../order/order-values';
import { reachableStep, stepsOf, type Step } from './steps';

interface StepOptions extends OrderProps {
  /** Leaving a step would cut off its uploads, so the browser's Back waits for them. */
  isUploading: boolean;
  /** Saves the draft, and resolves once the address names it. */
  onLeave: () => Promise<void>;
}

/** The step on screen. It is in the address, so that Back and a reload lead where they should. */
export function useStep({ isUploading, onLeave, ...props }: StepOptions) {
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const asked = params.get('step');
  const reach = (step: string | null) => reachableStep(step, props, serverToday());
  // It is chosen on arrival, and not at each render: it must not move on while someone types.
  const [shown, setShown] = useState(() => ({ asked, step: reach(asked) }));
  if (asked !== shown.asked && !isUploading) setShown({ asked, step: reach(asked) });
  const { step } = shown;
  const steps = stepsOf(props.order);
  const isCorrecting = params.get('from') === 'review';

  async function show(next: Step, { returnsToReview = false } = {}): Promise<void> {
    setShown((now) => ({ ...now, step: next }));
    await onLeave();
    const search = new URLSearchParams(location.search);
    search.set('step', next);
    if (returnsToReview && next !== 'review') search.set('from', 'review');
    else search.delete('from');
    await navigate({ search: search.toString() }, { preventScrollReset: true });
  }

  const following = isCorrecting ? 'review' : (steps[steps.indexOf(step) + 1] ?? 'review');
  return {
    step,
    previous: steps[steps.indexOf(step) - 1],
    show,
    /** Where Continue leads. */
    next: () => reach(following),
    isCorrecting,
  };
}
