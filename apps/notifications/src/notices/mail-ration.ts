import { prepared, type Transaction } from '@sanaga/service-kit';
import type { Notice } from './notice.js';

const TOLD_ENOUGH = prepared(`
  SELECT "index" FROM json_to_recordset($1)
    AS notice ("index" integer, "userId" uuid, kind text, "mailsPerHour" integer)
  WHERE (SELECT true FROM notifications
         WHERE user_id = "userId" AND kind = notice.kind
           AND created_at >= date_trunc('hour', $2::timestamptz)
         ORDER BY created_at OFFSET "mailsPerHour" - 1 LIMIT 1)`);

/** The notices that are still worth an email. Call it before they are added to the inboxes. */
export async function withinMailRation(
  tx: Transaction,
  notices: Notice[],
  occurredAt: Date,
): Promise<Notice[]> {
  const rationed = notices.flatMap(({ userId, kind, mailsPerHour }, index) =>
    mailsPerHour ? [{ index, userId, kind, mailsPerHour }] : [],
  );
  if (rationed.length === 0) return notices;
  const spent = await tx.query<{ index: number }[]>(TOLD_ENOUGH, [
    JSON.stringify(rationed),
    occurredAt,
  ]);
  return notices.filter((_notice, index) => !spent.some((each) => each.index === index));
}
