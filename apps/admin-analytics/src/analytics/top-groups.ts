import type {
  AgentFigures,
  DocumentTypeFigures,
  GroupFigures,
  TownFigures,
} from '@sanaga/contracts';
import type { DateRange } from '@sanaga/domain';
import { In, type EntityManager } from 'typeorm';
import { readTopGroups, type GroupTotals } from '../totals/breakdowns.js';
import { readTopAgents } from '../totals/running-totals.js';
import { findPeople } from '../users/find-people.js';
import { DocumentTypeCopy } from './document-type.entity.js';
import { ratioOf, wholeMeanOf } from './period-figures.js';

const figuresOf = (group: GroupTotals): GroupFigures => ({
  deliveredRequests: group.deliveries,
  completionRevenueCents: group.revenueCents,
  secondsToClaim: wholeMeanOf(group.claimSeconds, group.claims),
  secondsToDeliver: wholeMeanOf(group.deliverySeconds, group.deliveries),
});

const keysOf = (groups: GroupTotals[]): string[] => groups.map(({ key }) => key);

export async function topDocumentTypes(
  manager: EntityManager,
  range: DateRange,
): Promise<DocumentTypeFigures[]> {
  const groups = await readTopGroups(manager, 'documentType', range, 'requests');
  const types = await manager.findBy(DocumentTypeCopy, { id: In(keysOf(groups)) });
  return groups.flatMap((group) =>
    types
      .filter(({ id }) => id === group.key)
      .map(({ names }) => ({
        documentType: names,
        totalRequests: group.requests,
        ...figuresOf(group),
      })),
  );
}

export async function topTowns(manager: EntityManager, range: DateRange): Promise<TownFigures[]> {
  const groups = await readTopGroups(manager, 'town', range, 'requests');
  return groups.map((group) => ({
    town: group.key || null,
    totalRequests: group.requests,
    ...figuresOf(group),
  }));
}

export async function topAgents(manager: EntityManager, range: DateRange): Promise<AgentFigures[]> {
  const groups = await readTopAgents(manager, range, 'deliveries');
  const personOf = await findPeople(manager, keysOf(groups));
  return groups.map((group) => ({
    agent: personOf(group.key),
    rating: ratioOf(group.stars, group.ratings),
    ...figuresOf(group),
  }));
}
