import {
  claimingPauseChanged,
  deadlineApproached,
  messagePosted,
  requestChanged,
  requestOffered,
  requestSettled,
  waitChased,
  type RequestChange,
} from '@sanaga/contracts';
import { agentPayoutCents } from '@sanaga/domain';
import { ADMINS, tell } from './notice.js';
import { notifyOn } from './notify-on.js';
import { PATHS } from './paths.js';
import { CHASES, kindsFor, paramsOf } from './request-change.kinds.js';

/** More would bury an agent's other mail, and get the sender taken for a spammer. */
const OFFER_MAILS_PER_HOUR = 10;

const REMINDERS = {
  unpaid_expiry: 'unpaidExpiryNear',
  pool_expiry: 'poolExpiryNear',
  scan_check_end: 'scanCheckEndNear',
  release: 'releaseNear',
} as const;

const RELEASES: RequestChange[] = ['receipt_confirmed', 'released', 'dispute_resolved'];

export const REQUEST_NOTICES = [
  notifyOn(requestChanged, ({ data: { change, request, formerAgentId }, personal }) => {
    const { customer, agent, formerAgent, admins } = kindsFor(request)[change];
    const { id, customerId, agentId, refundedShippingCents: amountCents = 0 } = request;
    const isRelease = request.status === 'delivered' && RELEASES.includes(change);
    const params = paramsOf(request);
    const details = personal && ['shipped', 'shipping_corrected'].includes(change) ? personal : {};
    const forAgent = { path: PATHS.agentAssignments, params };
    return [
      customer && tell(customerId, customer, { path: PATHS.request(id), params, details }),
      isRelease &&
        amountCents > 0 &&
        tell(customerId, 'shippingRefunded', {
          path: PATHS.request(id),
          params: { ...params, amountCents },
        }),
      agent && agentId !== null && tell(agentId, agent, forAgent),
      formerAgent && formerAgentId !== null && tell(formerAgentId, formerAgent, forAgent),
      admins && tell(ADMINS, admins, { path: PATHS.adminDashboard, params }),
    ];
  }),

  notifyOn(requestOffered, ({ data: { request, payoutCents, coveringAgentIds } }) => {
    const params = { ...paramsOf(request), payoutCents };
    const about = { path: PATHS.agentDashboard, params, mailsPerHour: OFFER_MAILS_PER_HOUR };
    return coveringAgentIds.map((agentId) => tell(agentId, 'requestOffered', about));
  }),

  notifyOn(deadlineApproached, ({ data: { request, kind, at } }) => {
    const params = { ...paramsOf(request), at };
    return [
      tell(request.customerId, REMINDERS[kind], { path: PATHS.request(request.id), params }),
      kind === 'pool_expiry' &&
        tell(ADMINS, 'poolExpiryNear', { path: PATHS.adminDashboard, params }),
    ];
  }),

  notifyOn(waitChased, ({ data: { request, kind, isStalled } }) => {
    const { customer, agent, admins } = CHASES[kind];
    const { id, customerId, agentId } = request;
    const params = paramsOf(request);
    return [
      customer && tell(customerId, customer, { path: PATHS.request(id), params }),
      agent && agentId !== null && tell(agentId, agent, { path: PATHS.agentAssignments, params }),
      isStalled && tell(ADMINS, admins, { path: PATHS.stalledRequests, params }),
    ];
  }),

  notifyOn(messagePosted, ({ data: { requestId, customerId, agentId, author, isOverdue } }) => {
    const tellOfMessage = (userId: string, path: string) =>
      tell(userId, 'messageReceived', { path, params: { requestId } });
    return [
      author !== 'customer' && tellOfMessage(customerId, PATHS.request(requestId)),
      author !== 'agent' && agentId !== null && tellOfMessage(agentId, PATHS.agentAssignments),
      // With no agent, or a late one, the customer needs an admin.
      author === 'customer' &&
        (agentId === null || isOverdue) &&
        tellOfMessage(ADMINS, PATHS.adminDashboard),
    ];
  }),

  notifyOn(claimingPauseChanged, ({ data: { agentId, isPaused } }) => [
    tell(agentId, isPaused ? 'claimingPaused' : 'claimingResumed', {
      path: PATHS.agentDashboard,
      params: {},
    }),
    isPaused && tell(ADMINS, 'claimingToReview', { path: PATHS.adminDashboard, params: {} }),
  ]),

  notifyOn(requestSettled, ({ data: { releases } }) =>
    releases.map(({ agentId, requestId, split }) =>
      tell(agentId, 'earningsReleased', {
        path: PATHS.agentEarnings,
        params: { requestId, payoutCents: agentPayoutCents(split) },
      }),
    ),
  ),
];
