import { randomUUID } from 'node:crypto';
import { stack, type Untyped } from '@sanaga/testing';
import pg from 'pg';
import { createNotifications } from '../migrations/1798194000000-create-notifications.js';
import { putSecurityMailFirst } from '../migrations/1798625590549-put-security-mail-first.js';

test('messages that wait during the upgrade get their priority, and news waits longer', async () => {
  const userId = randomUUID();
  const client = new pg.Client({ connectionString: stack.superuserUrl });
  const queue = (channel: string, content: object) =>
    client.query(
      `INSERT INTO messages (id, channel, user_id, lane, content, occurred_at, due_at, expires_at)
       VALUES (gen_random_uuid(), $1, $2, 'old', $3, now(), now(), now() + interval '3 days')`,
      [channel, userId, content],
    );
  await client.connect();
  try {
    await client.query('BEGIN; CREATE SCHEMA old_queue; SET LOCAL search_path = old_queue');
    await new createNotifications().up(client as Untyped);
    await queue('email', { kind: 'agentActivated' });
    await queue('email', { securityAddressee: {}, expiresAt: 'soon' });
    await queue('email', { ignoresPreferences: true });
    await queue('sms', {});

    await new putSecurityMailFirst().up(client as Untyped);

    const { rows } = await client.query(
      `SELECT priority, lane, round(extract(epoch FROM expires_at - due_at) / 86400)::int AS days
       FROM messages ORDER BY position`,
    );
    expect(rows).toEqual([
      { priority: 1, lane: 'old', days: 30 },
      { priority: 0, lane: 'old', days: 3 },
      { priority: 0, lane: `security ${userId}`, days: 30 },
      { priority: 0, lane: 'old', days: 3 },
    ]);
  } finally {
    await client.end();
  }
});
