import { agentSwitched, applicationChanged, payoutHoldChanged } from '@sanaga/contracts';
import { tell } from './notice.js';
import { notifyOn } from './notify-on.js';
import { PATHS } from './paths.js';

const APPLICATION_NOTICES = {
  pending: ['applicationReceived', PATHS.applicationStatus],
  approved: ['applicationApproved', PATHS.agentDashboard],
  rejected: ['applicationRejected', PATHS.applicationStatus],
} as const;

export const AGENT_NOTICES = [
  notifyOn(applicationChanged, ({ data, personal }) => {
    // The application was withdrawn with its account.
    if (!personal) return [];
    const [kind, path] = APPLICATION_NOTICES[data.status];
    const details = { adminNotes: personal.adminNotes };
    return [tell(data.userId, kind, { path, params: {}, details })];
  }),

  notifyOn(agentSwitched, ({ data: { agentId, isActive }, personal }) => [
    isActive
      ? tell(agentId, 'agentActivated', { path: PATHS.agentDashboard, params: {} })
      : tell(agentId, 'agentDeactivated', {
          path: PATHS.applicationStatus,
          params: {},
          details: { adminNotes: personal?.reason },
        }),
  ]),

  notifyOn(payoutHoldChanged, ({ data: { agentId, isHeld }, personal }) => [
    tell(agentId, isHeld ? 'payoutsHeld' : 'payoutHoldLifted', {
      path: PATHS.agentEarnings,
      params: {},
      details: { adminNotes: personal?.reason },
    }),
  ]),
];
