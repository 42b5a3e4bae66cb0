const LATE_MS = 10_000;
const TIMEOUT_MS = 30_000;

export const DELIVERIES = ['at once', 'twice', 'late', 'never'] as const;
export type Delivery = (typeof DELIVERIES)[number];

/** Unless it is late, the callback has been answered when this resolves. */
export async function callBack(
  url: string,
  init: { method?: string; headers?: Record<string, string>; body: string },
  delivery: Delivery = 'at once',
): Promise<void> {
  const send = () =>
    fetch(url, {
      method: 'POST',
      ...init,
      headers: { 'content-type': 'application/json', ...init.headers },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).then(
      (response) => response.text(),
      (error: unknown) => console.warn('A callback was not delivered', error),
    );
  if (delivery === 'late') setTimeout(() => void send(), LATE_MS).unref();
  if (delivery === 'at once') await send();
  if (delivery === 'twice') await Promise.all([send(), send()]);
}
