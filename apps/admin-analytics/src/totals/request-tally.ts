import { mainTownOf } from '@sanaga/domain';
import type { Request } from '../requests/request.entity.js';
import { tally } from './daily-totals.js';
import { tallyFor, type Group, type Tally } from './tally.js';

const secondsBetween = (start: Date, end: Date): number =>
  Math.max(0, Math.round((end.getTime() - start.getTime()) / 1000));

function submission({ status, paymentStatus, createdAt }: Request, groups: Group[]): Tally[] {
  return [
    ...tally(createdAt, {
      requests: 1,
      pendingRequests: status === 'pending',
      paidRequests: paymentStatus !== 'unpaid',
      completedRequests: status === 'delivered',
    }),
    ...tallyFor(groups, createdAt, { requests: 1 }),
  ];
}

function claim({ offeredAt, agentAssignedAt }: Request, groups: Group[]): Tally[] {
  if (!offeredAt || !agentAssignedAt) return [];
  const claimSeconds = secondsBetween(offeredAt, agentAssignedAt);
  return tallyFor(groups, agentAssignedAt, { claims: 1, claimSeconds });
}

function delivery(request: Request, groups: Group[]): Tally[] {
  const { status, serviceCents, stars, createdAt, agentAssignedAt } = request;
  if (status !== 'delivered') return [];
  const deliveredAt = request.deliveredAt ?? createdAt;
  return [
    ...tally(deliveredAt, { deliveredRequests: 1, completionRevenueCents: serviceCents }),
    ...tallyFor(groups, deliveredAt, {
      deliveries: 1,
      deliverySeconds: secondsBetween(agentAssignedAt ?? createdAt, deliveredAt),
      revenueCents: serviceCents,
      ratings: stars !== null,
      stars: stars ?? 0,
    }),
  ];
}

/** A request counts on the days when it was submitted, claimed and delivered. */
export function tallyOfRequest(request: Request): Tally[] {
  const { documentType, town, agentId } = request;
  const groups: Group[] = [
    { dimension: 'documentType', key: documentType.id },
    { dimension: 'town', key: mainTownOf(town) ?? '' },
  ];
  const withAgent: Group[] = agentId ? [...groups, { dimension: 'agent', key: agentId }] : groups;
  return [
    ...submission(request, groups),
    ...claim(request, withAgent),
    ...delivery(request, withAgent),
  ];
}
