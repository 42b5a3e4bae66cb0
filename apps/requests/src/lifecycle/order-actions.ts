// What can be done to an order as a whole.
import { ORDER_ACTIONS, type ErrorCode, type OrderAction, type Party } from '@sanaga/contracts';
import { hasFullHistory, type DocumentRequest } from './document-request.entity.js';
import { canAddPaper, canChangeAddress, lateRequestsOf } from './money/amendments.js';
import { openRequests, orderBillOf, type Order } from './order.js';
import { whyNot, type Transition } from './transition.js';
import { TRANSITIONS } from './transitions.js';

interface OrderRule {
  by: readonly Party[];
  whyNot: (order: Order) => ErrorCode | undefined;
}

export const requestsThatAllow = (transition: Transition, order: Order): DocumentRequest[] =>
  openRequests(order).filter((request) => !whyNot(transition, request, order, 'customer'));

/** The order allows it if `some` or `every` open request does, and else says why one does not. */
const asRequests = (transition: Transition, needs: 'some' | 'every'): OrderRule => ({
  by: ['customer'],
  whyNot(order) {
    const reasons = openRequests(order).map((each) => whyNot(transition, each, order, 'customer'));
    const isAllowed = reasons.length > 0 && reasons[needs]((reason) => !reason);
    return isAllowed ? undefined : (reasons.find(Boolean) ?? 'invalid_transition');
  },
});

const amendment = (isPossible: (order: Order) => boolean, otherwise: ErrorCode): OrderRule => ({
  by: ['customer', 'admin'],
  whyNot(order) {
    if (!isPossible(order)) return otherwise;
    if (openRequests(order).some(hasFullHistory)) return 'thread_closed';
    return openRequests(order).some(({ isFrozen }) => isFrozen) ? 'request_frozen' : undefined;
  },
});

const ORDER_RULES: Record<OrderAction, OrderRule> = {
  pay: {
    by: ['customer'],
    whyNot: (order) => (orderBillOf(order).status === 'due' ? undefined : 'request_not_payable'),
  },
  cancel: asRequests(TRANSITIONS.cancel, 'every'),
  confirm_receipt: asRequests(TRANSITIONS.confirm_receipt, 'some'),
  open_dispute: asRequests(TRANSITIONS.open_dispute, 'some'),
  change_address: amendment(canChangeAddress, 'change_too_late'),
  add_paper: amendment(canAddPaper, 'change_too_late'),
  ship_ready_now: amendment((order) => lateRequestsOf(order).length > 0, 'invalid_transition'),
};

export function whyNotOrder(action: OrderAction, order: Order, party: Party) {
  const rule = ORDER_RULES[action];
  return rule.by.includes(party) ? rule.whyNot(order) : 'not_found';
}

export const allowedOrderActions = (order: Order, party: Party): OrderAction[] =>
  ORDER_ACTIONS.filter((action) => !whyNotOrder(action, order, party));
