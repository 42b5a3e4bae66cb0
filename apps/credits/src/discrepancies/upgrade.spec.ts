import { randomInt, randomUUID } from 'node:crypto';
import type { Type } from '@nestjs/common';
import type { ById, Discrepancy } from '@sanaga/contracts';
import {
  answerProvider,
  becomes,
  newAgent,
  newCustomer,
  newTransfer,
  sharedAdmin,
  sql,
  startPayment,
  unpaidRequest,
  type TestUser,
} from '@sanaga/testing';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { trimReferences } from '../migrations/1798625800001-trim-references.js';
import { revisitFailedCheckouts } from '../migrations/1798625800002-revisit-failed-checkouts.js';

const migrate = (Migration: Type<MigrationInterface>): Promise<unknown> =>
  new Migration().up({ query: (text: string) => sql('credits', text) } as QueryRunner);

let admin: TestUser;
beforeAll(async () => {
  admin = await sharedAdmin();
});

const listedFor = async ({ id: userId }: ById) =>
  (await admin.list<Discrepancy>('/admin/discrepancies?status=open')).filter(
    ({ payment }) => payment.senderId === userId,
  );

test('stored references lose their punctuation, and of two that collide only one can count', async () => {
  const agent = await newAgent({ creditFrancs: 0 });
  const report = (transactionReference = newTransfer().transactionReference) =>
    agent.send('POST /agent/deposits', {
      ...newTransfer(),
      amountCents: 1_000,
      transactionReference,
    });
  const review = ({ id }: ById, verdict: string) =>
    admin.send(`POST /admin/deposits/${id}/${verdict}`);
  /** A deposit as the earlier release stored it. */
  async function stored(reference: string, verdict?: string): Promise<ById> {
    const { id } = (await report()).body as ById;
    if (verdict) await review({ id }, verdict);
    const plant = `UPDATE remittances SET transaction_reference = $2, canonical_reference = $2
      WHERE id = $1`;
    await sql('credits', plant, [id, reference]);
    return { id };
  }
  const newReference = () => `PP260731.1319.B${randomInt(1e9)}`;
  const [alone, paid, waiting] = [newReference(), newReference(), newReference()];
  await stored(`${alone},`);
  await stored(alone, 'reject');
  const unpaidTwin = await stored(paid);
  const [paidFirst, paidAgain] = [
    await stored(`${paid}.`, 'approve'),
    await stored(`(${paid})`, 'approve'),
  ];
  const [older, newer] = [await stored(`${waiting}.`), await stored(waiting)];
  const before = await agent.list('/agent/deposits');

  await migrate(trimReferences);

  expect(await agent.list('/agent/deposits')).toEqual(before);
  const pairs = (await listedFor(agent)).map((it) => [it.kind, it.payment.id, it.otherPayment?.id]);
  expect(pairs.sort()).toEqual(
    [
      ['duplicate_reference', unpaidTwin.id, paidFirst.id],
      ['duplicate_reference', paidAgain.id, paidFirst.id],
      ['duplicate_reference', newer.id, older.id],
    ].sort(),
  );
  const used = { body: { code: 'reference_already_used' } };
  expect(await report(alone)).toMatchObject(used);
  expect(await report(paid)).toMatchObject(used);
  expect(await review(unpaidTwin, 'approve')).toMatchObject(used);
  expect(await review(newer, 'approve')).toMatchObject(used);
  await review(older, 'reject');
  expect((await review(newer, 'approve')).status).toBe(200);
  expect(await report(waiting)).toMatchObject(used);
});

test('the lines of kept statements lose the same punctuation, and a pair is marked as repeated', async () => {
  const id = randomUUID();
  await sql(
    'credits',
    `WITH kept AS (
       INSERT INTO statements
         (id, mobile_provider, digest, first_day, last_day, line_count, total_cents, created_at)
       VALUES ($1, 'orange_money', gen_random_uuid(), '1999-01-01', '1999-01-01', 3, 300, now()))
     INSERT INTO statement_lines
       (statement_id, row_number, reference, received_at, amount_cents, is_repeated)
     SELECT $1, place, reference, '1999-01-01', 100, false
     FROM unnest(ARRAY['A.1,', 'B2.', 'B2']) WITH ORDINALITY AS line (reference, place)`,
    [id],
  );

  await migrate(trimReferences);

  const select = `SELECT reference, is_repeated FROM statement_lines
    WHERE statement_id = $1 ORDER BY row_number`;
  const lines = await sql('credits', select, [id]);
  await admin.send(`DELETE /admin/statements/${id}`);
  expect(lines).toEqual([
    { reference: 'A.1', is_repeated: false },
    { reference: 'B2', is_repeated: true },
    { reference: 'B2', is_repeated: true },
  ]);
});

test('payments that the earlier release left unbooked are asked about again, or listed', async () => {
  const customer = await newCustomer();
  async function failedEarlier(failure: string) {
    const request = await unpaidRequest(customer);
    const payment = await startPayment(customer, request, 'orange_money');
    const plant = `WITH stopped AS (UPDATE checkouts SET next_check_at = NULL WHERE id = $1)
      UPDATE remittances SET status = 'rejected', failure = $2 WHERE id = $1`;
    await sql('credits', plant, [payment.id, failure]);
    return payment;
  }
  const [mismatched, expired] = [await failedEarlier('mismatch'), await failedEarlier('expired')];
  await answerProvider(expired, { callback: 'never' });

  await migrate(revisitFailedCheckouts);

  expect(await listedFor(customer)).toMatchObject([
    { kind: 'mismatch', payment: { id: mismatched.id } },
  ]);
  await becomes(customer, `/requests/${expired.requestId}`, { paymentStatus: 'held' });
});
