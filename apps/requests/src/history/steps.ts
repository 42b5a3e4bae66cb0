import {
  DIGITAL_COPY,
  type PaymentOutcome,
  type RequestAction,
  type Step,
} from '@sanaga/contracts';
import { shippedWith } from '../catalogue/courier.entity.js';
import { fundedAt } from '../escrow/hold-payment.js';
import { isOffered, type RequestPatch } from '../lifecycle/document-request.entity.js';
import { whyNot } from '../lifecycle/transition.js';
import { TRANSITIONS } from '../lifecycle/transitions.js';
import { MessageRecord } from '../messages/message.entity.js';
import { DISPUTE_STEPS } from './dispute-steps.js';
import type { Play } from './play.js';

type Effect = (play: Play, actorId: string, action: RequestAction) => RequestPatch;

const COMMENTS = ['Fast and careful, thank you.', 'Travail sérieux, merci.', 'Just as ordered.'];

/** A timer may have got there first. The step is then left out, as it would be refused. */
const act =
  (action: RequestAction, effect?: Effect) =>
  (play: Play): void => {
    const { request, stage } = play;
    const transition = TRANSITIONS[action];
    const [party = 'system'] = transition.by;
    const { customerId: customer, agentId: agent, status: from } = request;
    const actorId = { customer, agent, admin: stage.adminId, system: null }[party];
    if (!actorId || whyNot(transition, request, party)) return;
    play.carryOut(transition, actorId, effect?.(play, actorId, action));
    if (party !== 'admin') return;
    const facts = { from, to: request.status };
    play.batch.audit(`request.${transition.change}`, request.id, facts, { at: play.now, actorId });
  };

const saying =
  (body: string, { withEvidence = false } = {}): Effect =>
  (play, authorId, action) => {
    const { id: requestId, customerId, version } = play.request;
    const id = play.dice.uuid();
    play.batch.add(MessageRecord, {
      id,
      requestId,
      authorId,
      author: authorId === customerId ? 'customer' : 'agent',
      body,
      change: TRANSITIONS[action].change,
      requestVersion: version + 1,
      createdAt: play.now,
    });
    if (withEvidence) play.attach('attachment', authorId, id);
    return {};
  };

const scanning: Effect = (play, agentId) => {
  play.attach(DIGITAL_COPY, agentId);
  return {};
};

const shipping: Effect = ({ dice, stage }) =>
  shippedWith(dice.favourFirst(stage.couriers), `DEMO${dice.digits(8)}`);

const rating: Effect = ({ dice }) => {
  const stars = dice.pick([5, 4, 3, 2, 1], (each) => each ** 4);
  return {
    rating: stars > 3 && dice.chance(0.4) ? { stars, comment: dice.pick(COMMENTS) } : { stars },
  };
};

function pay({ request, payments, story, dice, now }: Play): void {
  if (whyNot(TRANSITIONS.pay, request, 'customer')) return;
  payments.push({ id: dice.uuid(), method: story.method, sentAtMs: now.getTime(), verdict: null });
  request.hasPaymentUnderReview = true;
  request.referredAt = now;
}

export const funds = (outcome: PaymentOutcome): boolean =>
  outcome === 'arrives' || outcome === 'exceeds';

const decidePayment = (outcome: PaymentOutcome) => (play: Play) => {
  const { request, payments, now } = play;
  const payment = payments.find(({ verdict }) => !verdict);
  if (!payment) return;
  payment.verdict = { outcome, atMs: now.getTime() };
  request.hasPaymentUnderReview = funds(outcome);
  if (funds(outcome)) play.change('paid', fundedAt(request, now), null);
};

const claimBy = (who: 'agentId' | 'colleagueId') => (play: Play) => {
  if (isOffered(play.request)) play.assignTo(play.story[who]);
};

export const STEPS: Record<Step, (play: Play) => void> = {
  pay,
  payment_arrives: decidePayment('arrives'),
  payment_exceeds: decidePayment('exceeds'),
  payment_falls_short: decidePayment('falls_short'),
  payment_fails: decidePayment('fails'),
  screen: act('screen'),
  cancel: act('cancel'),
  claim: claimBy('agentId'),
  claim_by_colleague: claimBy('colleagueId'),
  hand_back: act('hand_back'),
  start_processing: act('start_processing'),
  add_progress_note: act('add_progress_note', saying('The registrar is looking for the register.')),
  ask_for_information: act('ask_for_information', saying('Do you know the number of the act?')),
  answer_information: act('answer_information', saying('My aunt thinks that it is 123/1987.')),
  report_unobtainable: act(
    'report_unobtainable',
    saying('The register of that year is lost. Here is the attestation.', { withEvidence: true }),
  ),
  confirm_unobtainable: act('confirm_unobtainable'),
  dismiss_unobtainable: act('dismiss_unobtainable'),
  add_digital_copy: act('add_digital_copy', scanning),
  certify: act('certify'),
  approve_scan: act('approve_scan'),
  request_correction: act('request_correction', saying('The family name has a letter missing.')),
  ship: act('ship', shipping),
  mark_delivered: act('mark_delivered'),
  confirm_receipt: act('confirm_receipt'),
  rate_agent: act('rate_agent', rating),
  ...DISPUTE_STEPS,
};
