import {
  AdminNotes,
  AgentChoice,
  assignRequest,
  confirmUnobtainable,
  dismissUnobtainable,
  DisputeResolution,
  DisputeTriage,
  resolveDispute,
  resumeClaiming,
  screenRequest,
  setRequestStatus,
  StatusOverride,
  triageDispute,
} from '@sanaga/contracts';
import { route, routes } from '../../http/forwarding.js';

export const ADMIN_REQUEST_ROUTES = routes({ topics: ['admin', 'requests'] }, [
  route('POST', 'admin/requests/:id/screen', screenRequest),
  route('POST', 'admin/requests/:id/assign', assignRequest, { body: AgentChoice }),
  route('POST', 'admin/requests/:id/status', setRequestStatus, { body: StatusOverride }),
  route('POST', 'admin/requests/:id/confirm-unobtainable', confirmUnobtainable, {
    body: AdminNotes,
  }),
  route('POST', 'admin/requests/:id/dismiss-unobtainable', dismissUnobtainable, {
    body: AdminNotes,
  }),
  route('PATCH', 'admin/disputes/:id', triageDispute, { body: DisputeTriage }),
  route('POST', 'admin/disputes/:id/resolve', resolveDispute, { body: DisputeResolution }),
  route('POST', 'admin/agents/:id/resume-claiming', resumeClaiming),
]);
