import assert from 'node:assert/strict';
import type { ById } from '@sanaga/contracts';
import {
  eventually,
  expireEvents,
  francsOwedBack,
  messageIdsOf,
  newCustomer,
  paidRequest,
  sql,
  stack,
} from '@sanaga/testing';
import type { Cluster } from './cluster.js';

const ABSENT = ['credits', 'notifications', 'admin-analytics'];
const PRICE_FRANCS = 35_000;
/** A killed replica holds the mail that it was sending for a minute. */
const MAIL_TIMEOUT_MS = 120_000;

/** Keeps services down for longer than the stream keeps the events of a cancellation. */
export class EventExpiry {
  private cancelled?: { request: ById; email: string };

  async inflict(cluster: Cluster): Promise<void> {
    const customer = await newCustomer();
    const request = await paidRequest(customer);
    const names = ABSENT.flatMap((service) => cluster.namesOf(service));
    await Promise.all(names.map((name) => stack.stop(name)));
    await customer.post(`/requests/${request.id}/cancel`);
    await expireEvents('requests');
    assert.deepEqual(await francsOwedBack(request), {});
    await Promise.all(names.map((name) => stack.start(name)));
    // A later fault that has the outboxes published again must not be what mends this one.
    const refunds = 'SELECT FROM refunds WHERE request_id = $1';
    await eventually(async () =>
      assert.equal((await sql('credits', refunds, [request.id])).length, 1, 'No refund was made'),
    );
    this.cancelled = { request, email: customer.email };
  }

  async check(): Promise<string> {
    assert(this.cancelled, 'No event expired');
    const { request, email } = this.cancelled;
    assert.deepEqual(Object.values(await francsOwedBack(request)), [PRICE_FRANCS]);
    await eventually(
      async () => assert.equal((await messageIdsOf(email, 'is cancelled')).size, 1),
      MAIL_TIMEOUT_MS,
    );
    return `one refund of ${PRICE_FRANCS} XAF, and one mail`;
  }
}
