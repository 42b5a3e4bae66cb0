const FIRST_DELAY_MS = 500;
const MAX_DELAY_MS = 15_000;

/** Doubles with each failure. The jitter keeps browsers from all coming back at once. */
const backOffMs = (failures: number): number =>
  Math.min(FIRST_DELAY_MS * 2 ** failures, MAX_DELAY_MS) * (0.5 + Math.random() / 2);

/** Ends early when the network returns. */
export function backOff(failures: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, backOffMs(failures));
    addEventListener('online', finish);
    function finish() {
      clearTimeout(timer);
      removeEventListener('online', finish);
      resolve();
    }
  });
}
