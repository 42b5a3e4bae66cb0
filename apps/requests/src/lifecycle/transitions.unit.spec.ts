import { addDays, REQUEST_STATUSES } from '@sanaga/domain';
import type { DocumentRequest } from './document-request.entity.js';
import { isOverdue } from './due-date.js';
import type { Order } from './order.js';
import { NOW, paid } from './played-order.fixture.js';
import { statusOverride } from './status-override.js';
import { whyNot } from './transition.js';
import {
  allowedActions,
  AT_DEADLINE,
  LOST_CHARGEBACK,
  RESOLUTIONS,
  TRANSITIONS,
} from './transitions.js';

const STEPS = {
  pending: (play) => play,
  agent_assigned: (play) => play.assign(0, 'agent'),
  processing: (play) => STEPS.agent_assigned(play).act('start_processing', 0),
  certified: (play) => STEPS.agent_assigned(play).certify(0),
  shipped: (play) => STEPS.certified(play).step('send', play.order.parcels[0].id),
  delivered: (play) => STEPS.certified(play).carryParcels(),
  cancelled: (play) => play.act('cancel', 0),
  rejected: (play) => play.act(statusOverride('rejected'), 0),
};

/** A request and its order of one, taken to `status` and then given `facts`. */
function at(status: string, facts = {}): [DocumentRequest, Order] {
  const { order } = STEPS[status](paid(['Douala']));
  return [Object.assign(order.requests[0], facts), order];
}

const UNPAID = { paymentStatus: 'unpaid', offeredAt: null };
const RELEASED = { paymentStatus: 'released', settledAt: NOW };
const REFUNDED = { paymentStatus: 'refunded', settledAt: NOW };
const TO_SCREEN = { offeredAt: null, awaitsScreening: true };
const TALK = 'add_progress_note ask_for_information open_dispute';
const FINDINGS = 'report_other_town propose_official_fee';
const EARLY = `${TALK} ${FINDINGS} report_unobtainable hand_back`;
const STARTED = 'change_details add_express';
const CHANGES = `${STARTED} change_town`;
const OVERSEE = `assign set_status ${CHANGES}`;

// prettier-ignore
test.each([
  // The status and other facts, then all that the customer, the agent and an admin may do.
  ['pending', UNPAID, `pay cancel ${CHANGES}`, '', `set_status ${CHANGES}`],
  ['pending', {}, `cancel ${CHANGES}`, '', OVERSEE],
  ['pending', TO_SCREEN, `cancel ${CHANGES}`, '', `screen ${OVERSEE}`],
  ['agent_assigned', {}, `cancel open_dispute ${CHANGES}`, `start_processing ${EARLY}`, OVERSEE],
  ['processing', {}, `open_dispute ${STARTED}`, `add_digital_copy ${EARLY}`, OVERSEE],
  ['processing', { digitalCopies: 1 }, `open_dispute ${STARTED}`, `add_digital_copy remove_digital_copy certify ${EARLY}`, OVERSEE],
  ['processing', { informationAskedAt: NOW }, `answer_information open_dispute ${STARTED}`, `add_digital_copy add_progress_note open_dispute report_unobtainable hand_back ${FINDINGS}`, OVERSEE],
  ['processing', { reportedUnobtainableAt: NOW }, `open_dispute ${STARTED}`, `add_digital_copy hand_back ${TALK} ${FINDINGS}`, `confirm_unobtainable dismiss_unobtainable ${OVERSEE}`],
  ['processing', { reportedTown: 'Edéa' }, `open_dispute confirm_town dismiss_town ${STARTED}`, `add_digital_copy ${EARLY}`, `confirm_town dismiss_town ${OVERSEE}`],
  ['certified', {}, 'open_dispute', `ship ${TALK}`, 'assign set_status'],
  ['certified', { checkScan: true }, 'approve_scan request_correction open_dispute', TALK, 'assign set_status'],
  ['certified', { checkScan: true, scanApprovedAt: NOW }, 'open_dispute', `ship ${TALK}`, 'assign set_status'],
  ['shipped', {}, 'confirm_receipt open_dispute', `correct_shipping mark_delivered ${TALK}`, 'set_status'],
  ['delivered', {}, 'confirm_receipt rate_agent open_dispute', 'open_dispute', 'set_status'],
  ['delivered', RELEASED, 'rate_agent', '', ''],
  ['delivered', { ...RELEASED, rating: 5 }, '', '', ''],
  ['cancelled', REFUNDED, '', '', ''],
  ['rejected', REFUNDED, '', '', ''],
])('at %s with %j, each party may do this and no more', (status, facts, ...expected) => {
  const allowed = (['customer', 'agent', 'admin'] as const).map((party) =>
    allowedActions(...at(status, facts), party).sort(),
  );

  expect(allowed).toEqual(expected.map((words) => words.split(' ').filter(Boolean).sort()));
});

test.each([
  ['agent', 'cancel', 'agent_assigned', {}, 'not_found'],
  ['customer', 'cancel', 'processing', {}, 'invalid_transition'],
  ['customer', 'pay', 'pending', {}, 'request_not_payable'],
  ['customer', 'open_dispute', 'shipped', { isDisputed: true }, 'request_disputed'],
  ['agent', 'certify', 'processing', {}, 'digital_copy_required'],
  ['agent', 'ship', 'certified', { checkScan: true }, 'scan_check_pending'],
  ['agent', 'correct_shipping', 'shipped', { version: 500 }, 'thread_closed'],
  ['customer', 'change_details', 'certified', {}, 'change_too_late'],
  ['customer', 'change_town', 'processing', {}, 'change_too_late'],
  ['admin', 'assign', 'processing', { isDisputed: true }, 'request_disputed'],
  ['admin', 'assign', 'processing', { isFrozen: true }, 'request_frozen'],
] as const)(
  'the %s who tries to %s at %s with %j is told %s',
  (party, action, status, facts, code) => {
    expect(whyNot(TRANSITIONS[action], ...at(status, facts), party)).toBe(code);
  },
);

const ROWS = {
  ...TRANSITIONS,
  ...RESOLUTIONS,
  ...Object.fromEntries(Object.entries(AT_DEADLINE).map(([kind, row]) => [`at ${kind}`, row])),
  ...Object.fromEntries(REQUEST_STATUSES.map((to) => [`set to ${to}`, statusOverride(to)])),
  lost_chargeback: LOST_CHARGEBACK,
};
const movingMoney = Object.entries(ROWS).filter(([, { escrow, claim }]) => escrow ?? claim);

test('these rows alone move money, and they end where the money says', () => {
  const effects = movingMoney.map(([name, { to, escrow, claim }]) => [name, [to, escrow, claim]]);

  expect(Object.fromEntries(effects)).toEqual({
    cancel: ['cancelled', 'refund', 'voided'],
    confirm_receipt: ['delivered', 'release', undefined],
    hand_back: ['pending', undefined, 'handed_back'],
    confirm_unobtainable: ['rejected', 'refund', 'voided'],
    release: ['delivered', 'release', undefined],
    partial_refund: ['delivered', 'release', undefined],
    full_refund: ['cancelled', 'refund', 'forfeited'],
    'at unpaid_expiry': ['cancelled', 'refund', 'voided'],
    'at pool_expiry': ['cancelled', 'refund', 'voided'],
    'at release': ['delivered', 'release', undefined],
    'set to pending': ['pending', undefined, 'voided'],
    'set to cancelled': ['cancelled', 'refund', 'voided'],
    'set to rejected': ['rejected', 'refund', 'voided'],
    lost_chargeback: ['cancelled', 'refund', 'voided'],
  });
});

/** The rows that would move money in at least one of the statuses. */
const openAt = (statuses: readonly string[], facts: object) =>
  movingMoney
    .filter(([, row]) => statuses.some((each) => !whyNot(row, ...at(each, facts), row.by[0])))
    .map(([name]) => name);

test('no money moves while a chargeback freezes the request', () => {
  expect(openAt(REQUEST_STATUSES, { isFrozen: true })).toEqual([]);
  expect(openAt(REQUEST_STATUSES, { isFrozen: true, isDisputed: true })).toEqual([]);
});

test('during a dispute, only its resolution or the bank moves money', () => {
  const withAgent = ['agent_assigned', 'processing', 'certified', 'shipped', 'delivered'];
  const facts = { isDisputed: true, reportedUnobtainableAt: NOW };

  expect(openAt(withAgent, facts)).toEqual([
    'release',
    'partial_refund',
    'full_refund',
    'lost_chargeback',
  ]);
});

test('a request that has ended is never refunded or released again', () => {
  expect(openAt(['cancelled', 'rejected'], REFUNDED)).toEqual([]);
  expect(openAt(['delivered'], RELEASED).filter((name) => name !== 'lost_chargeback')).toEqual([]);
});

test('an admin cannot set a working status on a request that is unpaid or has no agent', () => {
  const refusalWith = (facts) =>
    whyNot(statusOverride('processing'), ...at('pending', facts), 'admin');

  expect(refusalWith({ agentId: 'agent' })).toBeUndefined();
  expect(refusalWith({ ...UNPAID, agentId: 'agent' })).toBe('invalid_transition');
  expect(refusalWith({})).toBe('invalid_transition');
});

test('a correction discards the scan, and renews the due date only if it has passed', () => {
  const correctedAt = (now) => TRANSITIONS.request_correction.sets?.(at('certified')[0], now);

  expect(correctedAt(NOW)).toMatchObject({ digitalCopies: 0, certifiedAt: null });
  expect(correctedAt(NOW)).not.toHaveProperty('estimatedCompletionDate');
  expect(correctedAt(addDays(NOW, 12))).toMatchObject({ estimatedCompletionDate: '2030-01-23' });
});

test.each([
  ['ask_for_information', 'answer_information'],
  ['report_unobtainable', 'dismiss_unobtainable'],
  ['report_other_town', 'answer_information'],
] as const)('neither %s nor %s clears "overdue"', (hold, end) => {
  const play = paid(['Douala']).assign(0, 'agent').wait(12);

  expect(isOverdue(play.act(hold, 0).order.requests[0])).toBe(true);
  expect(isOverdue(play.wait(3).act(end, 0).order.requests[0])).toBe(true);
});

test('a late answer moves the due date by no more than the limit', () => {
  const play = paid(['Douala']).assign(0, 'agent').act('ask_for_information', 0).wait(12);

  expect(play.act('answer_information', 0).order.requests[0].estimatedCompletionDate).toBe(
    '2030-01-18',
  );
});
