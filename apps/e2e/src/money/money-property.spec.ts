import {
  auditLedger,
  chargebackChanged,
  claimVoided,
  paymentChanged,
  requestSettled,
} from '@sanaga/contracts';
import { toFrancs } from '@sanaga/domain';
import {
  advance,
  answerProvider,
  backOfficeCaughtUp,
  becomes,
  callInternal,
  chargeBack,
  deliverEvent,
  eventually,
  francsMovedBy,
  newAgent,
  newCustomer,
  recordedEvents,
  sandbox,
  setWallet,
  sharedAdmin,
  startPayment,
  uniqueWallet,
  unpaidRequest,
} from '@sanaga/testing';
import fc from 'fast-check';

const TOTAL = 35_000;
const DEPOSIT = 3_000;
const OUTCOMES = ['release', 'partial_refund', 'full_refund', 'redo'];

const payment = fc.record({
  method: fc.constantFrom('card', 'mtn_mobile_money', 'orange_money'),
  callback: fc.constantFrom('at once', 'twice'),
  refunds: fc.constantFrom('succeed', 'fail'),
});

const story = fc.record({
  payments: fc.uniqueArray(payment, {
    minLength: 1,
    maxLength: 2,
    selector: ({ method }) => method,
  }),
  stage: fc.constantFrom('pending', 'agent_assigned', 'shipped', 'shipped'),
  race: fc.shuffledSubarray(['cancel', 'confirm', 'dispute', 'chargeback'], { minLength: 1 }),
  outcome: fc.constantFrom(...OUTCOMES),
  verdict: fc.constantFrom('won', 'lost'),
  withdrawal: fc.constantFrom('approve', 'reject', 'credit'),
});

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

/** Plays one request. Refusals are part of the game. Returns the francs that banks took back. */
async function play({ customer, agent, admin }, request, plot): Promise<number> {
  const path = `/requests/${request.id}`;
  const started = [];
  for (const { method } of plot.payments)
    started.push(await startPayment(customer, request, method));
  await Promise.all(started.map((each, index) => answerProvider(each, plot.payments[index])));
  await advance(agent, await becomes(customer, path, { paymentStatus: 'held' }), plot.stage);

  const card = (await customer.list(`${path}/payments`)).find(({ method }) => method === 'card');
  const isChargedBack = card && plot.race.includes('chargeback');
  const moves = {
    cancel: () => customer.send(`POST ${path}/cancel`),
    confirm: () => customer.send(`POST ${path}/confirm-receipt`),
    async dispute() {
      const opened = await customer.send(`POST ${path}/disputes`, {
        disputeType: 'other',
        description: 'Late',
      });
      if (opened.status !== 201) return;
      const resolution = { outcome: plot.outcome, refundCents: 777_700, resolutionNotes: 'Seen' };
      await admin.send(`POST /admin/disputes/${opened.body.id}/resolve`, resolution);
    },
    chargeback: () => isChargedBack && chargeBack(card, 'needs_response', 'twice'),
  };
  await Promise.all(plot.race.map((move) => moves[move]()));
  if (isChargedBack) await chargeBack(card, plot.verdict, 'twice');

  const withdrawal = { amountCents: 123_400 };
  if (plot.withdrawal === 'credit')
    await agent.send('POST /agent/earnings/move-to-credit', withdrawal);
  else {
    const { status, body } = await agent.send('POST /agent/payouts', withdrawal);
    const review = () => admin.send(`POST /admin/payouts/${body.id}/${plot.withdrawal}`);
    if (status === 201) await Promise.all([review(), review()]);
  }
  return isChargedBack && plot.verdict === 'lost' ? TOTAL : 0;
}

/** Delivers the requests' events again under new ids, newest first, so that no inbox stops them. */
async function repeatBackwards(requestIds: string[]) {
  const consumers = [
    ['credits', [requestSettled, claimVoided]],
    ['requests', [chargebackChanged, paymentChanged]],
  ] as const;
  for (const [service, contracts] of consumers) {
    for (const event of (await recordedEvents([...contracts], requestIds)).reverse()) {
      await deliverEvent(service, event, event.entityId, event.data);
    }
  }
}

/** In each case, one customer and one agent go through one or two requests. */
const CASES = fc.sample(fc.array(story, { minLength: 1, maxLength: 2 }), {
  seed: 237,
  numRuns: 30,
});

afterAll(async () => expect(await callInternal(auditLedger, null)).toEqual({ problems: [] }));

// The cases run side by side, because each mostly waits for the providers to be polled.
test.concurrent.each(CASES.map((plots) => ({ plots })))(
  'whatever is raced, repeated or reordered, no franc is created or lost: case %#',
  async ({ plots }) => {
    const admin = await sharedAdmin();
    const [customer, agent] = [await newCustomer(), await newAgent({ creditFrancs: DEPOSIT })];
    const phoneNumber = uniqueWallet();
    await setWallet(agent, { mobileProvider: 'mtn_mobile_money', phoneNumber });
    const requests = [];
    let chargedBack = 0;
    for (const plot of plots) {
      const request = await unpaidRequest(customer);
      requests.push(request);
      chargedBack += await play({ customer, agent, admin }, request, plot);
    }
    await repeatBackwards(requests.map(({ id }) => id));
    await backOfficeCaughtUp();

    const paidIn = DEPOSIT + TOTAL * sum(plots.map(({ payments }) => payments.length));
    const listed = async (name: string) =>
      (
        await Promise.all(requests.map(({ id }) => customer.list(`/requests/${id}/${name}`)))
      ).flat();
    await eventually(async () => {
      const underWay = [...(await listed('refunds')), ...(await agent.list('/agent/payouts'))];
      expect(underWay.filter(({ status }) => status === 'sending')).toEqual([]);

      // What left is read from the providers' own records, and what stayed from our books.
      const ours = (await listed('payments')).flatMap((each) => [
        each.id,
        each.transactionReference,
      ]);
      const left = [...(await sandbox('/stripe/sent')), ...(await sandbox('/mtn/sent'))]
        .filter(({ status }) => ['succeeded', 'SUCCESSFUL'].includes(status))
        .filter(
          (each) =>
            ours.includes(each.payment_intent ?? each.referenceIdToRefund) ||
            each.payee?.partyId.endsWith(phoneNumber),
        );
      const { balanceCents, earningsCents } = await agent.get('/agent/credits');
      const kept = (await Promise.all(requests.map(francsMovedBy))).flatMap((moved) =>
        ['escrow', 'refunds_owed', 'fees', 'platform_share', 'chargeback_losses'].map(
          (account) => moved[account] ?? 0,
        ),
      );
      const sentOut = sum(left.map(({ amount }) => Number(amount)));
      expect(sum(kept) + toFrancs(balanceCents + earningsCents)).toBe(
        paidIn - sentOut - chargedBack,
      );
    });
  },
  120_000,
);
