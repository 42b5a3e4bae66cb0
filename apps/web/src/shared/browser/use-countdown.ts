import { useCallback, useEffect, useState } from 'react';

/** Counts by the clock, since a phone stops timers while its owner reads their mail. */
export function useCountdown(
  initialSeconds = 0,
): [secondsLeft: number, start: (seconds: number) => void] {
  const [endsAtMs, setEndsAtMs] = useState(() => Date.now() + initialSeconds * 1000);
  const [secondsLeft, setSecondsLeft] = useState(initialSeconds);
  const isRunning = secondsLeft > 0;

  useEffect(() => {
    if (!isRunning) return undefined;
    const tick = () => setSecondsLeft(Math.max(0, Math.ceil((endsAtMs - Date.now()) / 1000)));
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  }, [endsAtMs, isRunning]);

  const start = useCallback((seconds: number) => {
    setEndsAtMs(Date.now() + seconds * 1000);
    setSecondsLeft(seconds);
  }, []);
  return [secondsLeft, start];
}
