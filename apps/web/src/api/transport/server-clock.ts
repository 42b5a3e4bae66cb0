import { businessDateOf } from '@sanaga/domain';

/** How far the server's clock is ahead of this device's, which may be days off. */
let aheadMs = 0;

/** No answer of the API is cached, so each one's `Date` header is the server's present time. */
export function followServerClock(response: Response | undefined): void {
  const serverMs = Date.parse(response?.headers.get('Date') ?? '');
  if (!Number.isNaN(serverMs)) aheadMs = serverMs - Date.now();
}

export const toServerTime = (deviceMs: number): Date => new Date(deviceMs + aheadMs);

export const serverNow = (): Date => toServerTime(Date.now());

export const serverToday = (): string => businessDateOf(serverNow());
