import {
  addDigitalCopy,
  addProgressNote,
  advanceRequest,
  askForInformation,
  AssignmentQuery,
  claimRequest,
  correctShipping,
  DigitalCopy,
  DigitalCopyMove,
  getWorkload,
  HandBack,
  handBackRequest,
  listAssignments,
  listAvailableRequests,
  moveDigitalCopy,
  NewMessage,
  NextStatus,
  PoolQuery,
  removeDigitalCopy,
  reportUnobtainable,
  ShippingDetails,
  shipRequest,
} from '@sanaga/contracts';
import { route, routes } from '../../http/forwarding.js';

export const AGENT_REQUEST_ROUTES = [
  ...routes({ topics: ['requests', 'available-requests'] }, [
    route('GET', 'agent/available-requests', listAvailableRequests, { query: PoolQuery }),
    route('GET', 'agent/workload', getWorkload),
  ]),
  ...routes({ topics: ['requests'] }, [
    route('GET', 'agent/assignments', listAssignments, { query: AssignmentQuery }),
    route('POST', 'agent/requests/:id/status', advanceRequest, { body: NextStatus }),
    route('POST', 'agent/requests/:id/digital-copies', addDigitalCopy, { body: DigitalCopy }),
    route('POST', 'agent/requests/:id/move-digital-copy', moveDigitalCopy, {
      body: DigitalCopyMove,
    }),
    route('POST', 'agent/requests/:id/remove-digital-copy', removeDigitalCopy, {
      body: DigitalCopy,
    }),
    route('POST', 'agent/requests/:id/shipping', shipRequest, { body: ShippingDetails }),
    route('PUT', 'agent/requests/:id/shipping', correctShipping, { body: ShippingDetails }),
    route('POST', 'agent/requests/:id/ask-for-information', askForInformation, {
      body: NewMessage,
    }),
    route('POST', 'agent/requests/:id/progress-notes', addProgressNote, { body: NewMessage }),
    route('POST', 'agent/requests/:id/report-unobtainable', reportUnobtainable, {
      body: NewMessage,
    }),
    route('POST', 'agent/requests/:id/hand-back', handBackRequest, { body: HandBack }),
  ]),
  ...routes({ topics: ['requests', 'credits'] }, [
    route('POST', 'agent/requests/:id/claim', claimRequest),
  ]),
];
