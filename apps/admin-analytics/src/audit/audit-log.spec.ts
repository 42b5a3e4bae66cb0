import { randomUUID } from 'node:crypto';
import { adminActed, OPERATOR_ID } from '@sanaga/contracts';
import { toCents } from '@sanaga/domain';
import {
  backOfficeCaughtUp,
  newAgent,
  newTransfer,
  recordedEvents,
  replayToBackOffice,
  sharedAdmin,
  sql,
} from '@sanaga/testing';

let admin, deposit;

const entries = () =>
  sql('admin-analytics', 'SELECT actor_id, action, facts FROM audit_log WHERE object_id = $1', [
    deposit.id,
  ]);

beforeAll(async () => {
  admin = await sharedAdmin();
  const agent = await newAgent({ creditFrancs: 0 });
  deposit = await agent.post('/agent/deposits', { ...newTransfer(), amountCents: toCents(1_000) });
  await admin.post(`/admin/deposits/${deposit.id}/approve`, { receivedCents: toCents(900) });
  await backOfficeCaughtUp();
});

test("an admin's approval is logged with who did it and for how much", async () => {
  expect(await entries()).toMatchObject([
    { actor_id: admin.id, action: 'deposit.approved', facts: { receivedCents: toCents(900) } },
  ]);
});

test.each(['UPDATE audit_log SET actor_id = NULL', 'DELETE FROM audit_log', 'TRUNCATE audit_log'])(
  'the database refuses %s',
  async (statement) => {
    await expect(sql('admin-analytics', statement)).rejects.toThrow('audit_log is append-only');
  },
);

test('a replay that the inbox has forgotten adds no second entry', async () => {
  const [event] = await recordedEvents([adminActed], [deposit.id]);
  await sql('admin-analytics', 'DELETE FROM inbox WHERE event_id = $1', [event.id]);
  await replayToBackOffice([event]);
  expect(await entries()).toHaveLength(1);
});

test('what the command line did is not put down to a person', async () => {
  const [event] = await recordedEvents([adminActed], [deposit.id]);
  const entityId = randomUUID();
  await replayToBackOffice([{ ...event, id: randomUUID(), entityId, actorId: OPERATOR_ID }]);
  expect(await admin.list(`/admin/audit-log?search=${entityId}`)).toMatchObject([{ actor: null }]);
});
