import { serverNow } from '../../api/transport/server-clock';
import { useEffect, useMemo, useState } from 'react';
import { sendErrorReport } from '../../api/plain-calls';

/** A fault in a loop must not flood the log, or the user's data plan. */
const MAX_REPORTS_PER_PAGE = 10;
let reportCount = 0;

function describe(error: unknown) {
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  // Tokens stay out of the log: an emailed link's is in the query, and a payment link's in the path.
  const path = location.pathname.replace(/^\/pay\/.*/i, '/pay/:token');
  return {
    errorId: crypto.randomUUID(),
    message: message.slice(0, 1_000) || 'No message',
    stack: stack?.slice(0, 8_000),
    url: `${location.origin}${path}`.slice(0, 2_000),
    timestamp: serverNow().toISOString(),
  };
}

async function deliver({
  timestamp,
  ...browserError
}: ReturnType<typeof describe>): Promise<boolean> {
  return ++reportCount <= MAX_REPORTS_PER_PAGE && sendErrorReport(browserError);
}

/** Sends the server's log what no error page catches, such as a fault in a click handler. */
export function reportUncaughtErrors(): void {
  addEventListener('error', ({ error }) => {
    if (error) void deliver(describe(error));
  });
  addEventListener('unhandledrejection', ({ reason }) => void deliver(describe(reason)));
}

/** Sends `error` to the server's log, under the Error ID that the page shows. */
export function useErrorReport(error: unknown) {
  const report = useMemo(() => describe(error), [error]);
  const [isDelivered, setIsDelivered] = useState(false);
  useEffect(() => void deliver(report).then(setIsDelivered), [report]);
  return { report, isDelivered };
}
