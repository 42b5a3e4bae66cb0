import { outcomeOf, progressOf } from './request-outcome.js';

/** From steps such as `shipped>shipped`: a change, and the status that it left. */
function story(paymentStatus, steps, outcome) {
  const history = `submitted>pending ${steps}`.split(' ').map((step) => {
    const [change, toStatus] = step.split('>');
    return { change, toStatus };
  });
  const disputes = outcome ? [{ outcome }] : [];
  return { status: history.at(-1).toStatus, paymentStatus, history, disputes };
}

const SHIPPED = 'shipped>shipped';
const DECIDED = 'dispute_resolved>delivered';
const PART = 'partially_refunded';

test.each([
  ['delivered', 'delivered', 'awaited', story('held', `${SHIPPED} delivered>delivered`)],
  ['delivered', 'delivered', 'earned', story('released', `${SHIPPED} receipt_confirmed>delivered`)],
  [
    'delivered',
    'delivered',
    'earned',
    story('released', `dispute_resolved>processing ${SHIPPED} released>delivered`, 'redo'),
  ],
  ['unsent', 'closed', 'earned', story(PART, 'status_set>delivered released>delivered')],
  ['dispute_split', 'closed', 'earned', story(PART, `${SHIPPED} ${DECIDED}`, 'partial_refund')],
  [
    'dispute_split',
    'closed',
    'earned',
    story(PART, `${SHIPPED} delivered>delivered ${DECIDED} rated>delivered`, 'partial_refund'),
  ],
  [
    'dispute_released',
    'delivered',
    'earned',
    story('released', `${SHIPPED} ${DECIDED}`, 'release'),
  ],
  ['dispute_released', 'closed', 'earned', story(PART, DECIDED, 'release')],
  // The first release did not refund unsent shipping.
  ['dispute_released', 'closed', 'earned', story('released', DECIDED, 'release')],
  // A scan that is the delivery is never shipped.
  [
    'dispute_released',
    'delivered',
    'earned',
    story('released', `delivered>delivered ${DECIDED}`, 'release'),
  ],
  ['paper_missed', 'cancelled', 'none', story('refunded', 'paper_missed>cancelled')],
  ['dispute_refunded', 'cancelled', 'none', story('refunded', 'dispute_resolved>cancelled')],
  ['cancelled', 'cancelled', 'none', story('unpaid', 'cancelled>cancelled')],
  ['cancelled_by_admin', 'cancelled', 'none', story('refunded', 'status_set>cancelled')],
  [
    'expired',
    'cancelled',
    'none',
    story('refunded', 'expired>cancelled late_payment_refunded>cancelled'),
  ],
  ['charged_back', 'cancelled', 'none', story('refunded', 'charged_back>cancelled', 'full_refund')],
  ['unobtainable', 'rejected', 'none', story('refunded', 'found_unobtainable>rejected')],
  [
    'rejected',
    'rejected',
    'none',
    story('refunded', 'reported_unobtainable>processing status_set>rejected'),
  ],
])('%#: the ending %s reads %s, with the agent’s pay %s', (ending, status, agentPay, facts) => {
  expect(outcomeOf(facts)).toMatchObject({ ending, status, agentPay, stepsAhead: [] });
});

test.each([
  [[], 'granted'],
  [['settlement pending'], 'owed'],
  [['settlement sending'], 'owed'],
  [['settlement completed'], 'sent'],
  [['settlement charged_back'], 'charged_back'],
  [['excess_payment completed'], 'granted'],
  [['excess_payment completed', 'settlement pending'], 'owed'],
  [['second_payment pending', 'settlement completed'], 'sent'],
])('with the refunds %j, the escrow’s refund is %s', (rows, refund) => {
  const refunds = rows.map((row) => ({ reason: row.split(' ')[0], status: row.split(' ')[1] }));

  expect([
    outcomeOf({ status: 'cancelled', paymentStatus: 'refunded', refunds }),
    outcomeOf({ status: 'delivered', paymentStatus: PART, refunds }),
  ]).toMatchObject([
    { refund, money: `full_refund_${refund}` },
    { refund, money: `partial_refund_${refund}` },
  ]);
});

test('a delivery that is disputed is no ending', () => {
  const facts = { ...story('held', `${SHIPPED} delivered>delivered`), isDisputed: true };

  expect(outcomeOf(facts).ending).toBeNull();
});

test('a paper that went to the next agent is neither called nor counted as shipped', () => {
  const { status } = outcomeOf({ ...story('held', 'handed_over>shipped'), isHandedOver: true });

  expect(status).toBe('handed_over');
  expect(progressOf(status, 'courier')).toEqual(progressOf('certified', 'courier'));
});

test('a scan alone has no shipping among its steps', () => {
  const facts = { ...story('held', 'processing_started>processing'), deliveryMethod: 'digital' };

  expect(outcomeOf(facts).stepsAhead).toEqual(['scan']);
  expect(progressOf('delivered', 'digital')).toEqual({
    steps: ['pending', 'agent_assigned', 'processing', 'certified', 'delivered'],
    position: 5,
  });
});

test('money that the bank took back is not promised as a refund', () => {
  expect(outcomeOf(story('refunded', 'charged_back>cancelled')).refund).toBe('charged_back');
});

test('a list, which has no history, claims neither a delivery nor a sent refund', () => {
  expect(outcomeOf({ status: 'delivered', paymentStatus: PART })).toMatchObject({
    status: 'closed',
    ending: null,
    money: 'partial_refund_granted',
  });
});

test.each([
  ['unpaid', 'pending', ['payment', 'agent', 'scan', 'delivery']],
  ['held', 'pending', ['agent', 'scan', 'delivery']],
  ['held', 'processing', ['scan', 'delivery']],
  ['held', 'shipped', ['delivery']],
])('a request that is %s and %s has only %j ahead', (money, status, stepsAhead) => {
  const outcome = outcomeOf(story(money, `status_set>${status}`));

  expect(outcome).toMatchObject({ status, money, ending: null, refund: null, stepsAhead });
});
