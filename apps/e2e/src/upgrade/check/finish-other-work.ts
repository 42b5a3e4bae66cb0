import assert from 'node:assert/strict';
import type { ById, Draft, RequestDetails, AccountMovement } from '@sanaga/contracts';
import { becomes, eventually, newTransfer, stack } from '@sanaga/testing';
import type { People } from '../answers.js';
import { untilApplied } from '../applied-events.js';
import type { Recording, Sale } from '../fixture.js';
import { clockMovedBy } from '../moved-clock.js';
import { sanaga } from '../sanaga.js';
import { asReleased, requirePaid, saleLeft } from './finish-sales.js';

/** Longer than any timer. */
const TIMERS_MS = 60 * 24 * 3_600_000;

async function requireRefunded(recording: Recording, people: People, sale: Sale): Promise<void> {
  const { totalCents } = asReleased(recording, sale);
  await becomes(people[sale.customer], `/requests/${sale.id}/refunds`, { amountCents: totalCents });
}

export async function finishOtherWork(recording: Recording, people: People): Promise<void> {
  const { awa } = people;
  const { key, body, requestId } = recording.keyedOrder;
  const repeated = await awa.send<ById>('POST /requests', body, { 'Idempotency-Key': key });
  assert.equal(repeated.body.id, requestId, `A repeated order got ${JSON.stringify(repeated)}`);

  await submitDraft(recording, people);

  const cancelled = saleLeft(recording, 'assigned, to be cancelled');
  await people[cancelled.customer].post(`/requests/${cancelled.id}/cancel`);
  await requireRefunded(recording, people, cancelled);

  await payDebts(people);
}

async function submitDraft({ draftId }: Recording, { awa }: People): Promise<void> {
  const draft = await awa.get<Draft>(`/request-drafts/${draftId}`);
  const files = draft.files.map(({ id, category }) => ({ fileId: id, category }));
  const order = { ...draft.values, documentTypeId: draft.documentType.id, files, draftId };
  const request = await awa.post<RequestDetails>('/requests', order);
  assert.deepEqual(request.files, draft.files);
  assert.deepEqual(await awa.list('/request-drafts'), []);
}

async function payDebts({ admin }: People): Promise<void> {
  await sanaga(stack.operatorEnvironment, 'outgoing', 'review');
  await sanaga(stack.operatorEnvironment, 'outgoing', 'release');
  const closings = { refunds: 'complete', payouts: 'approve', deposits: 'approve' };
  for (const [list, closing] of Object.entries(closings)) {
    const pending = await admin.list<ById>(`/admin/${list}?status=pending`);
    assert(pending.length > 0, `The fixture has no pending ${list}`);
    for (const { id } of pending) {
      const proof =
        list === 'deposits' ? {} : { outgoingReference: newTransfer().transactionReference };
      await admin.post(`/admin/${list}/${id}/${closing}`, proof);
    }
  }
}

/** A replica from the future fires the timers that the release had set. */
export async function letTimersRunOut(recording: Recording, people: People): Promise<void> {
  // A migration may have dated a timer by the database's clock, which is the real one.
  const fromMs = Math.max(Date.now(), Date.parse(recording.stoppedAt));
  const replica = await stack.startReplica(
    'requests',
    clockMovedBy(fromMs + TIMERS_MS - Date.now()),
  );

  const unpaid = saleLeft(recording, 'left to expire unpaid');
  await becomes(people[unpaid.customer], `/requests/${unpaid.id}`, { status: 'cancelled' });
  await requireRefunded(recording, people, saleLeft(recording, 'left to expire in the pool'));
  const delivered = saleLeft(recording, 'left to be released');
  await requirePaid(people[delivered.agent], asReleased(recording, delivered));
  await replica.stop();
}

export async function requireSettledBooks(recording: Recording, { admin }: People): Promise<void> {
  await untilApplied();
  assert.deepEqual(await admin.list('/admin/parked-events'), []);
  await eventually(async () => {
    assert.deepEqual(await admin.get('/admin/books/check'), { balanced: true, problems: [] });
  });
  const frozen = asReleased(recording, saleLeft(recording, 'frozen by a chargeback'));
  const accounts = await admin.list<AccountMovement>('/admin/books/trial-balance');
  const escrow = accounts.find(({ account }) => account === 'escrow');
  assert.equal(escrow?.closingCents, frozen.totalCents, 'Only the frozen escrow should be left');
}
