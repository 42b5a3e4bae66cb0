import type { Analytics, DocumentTypeName, GroupFigures } from '@sanaga/contracts';
import { mainTownOf, type DateRange } from '@sanaga/domain';
import type { EntityManager } from 'typeorm';
import { findPeople } from '../users/find-people.js';
import { MEASURES, readGroupTotals, type GroupTotals } from './group-totals.js';
import { ratioOf, wholeMeanOf } from './period-figures.js';

const TOP_GROUPS = 10;

const topBy = (ranking: 'requests' | 'deliveries', groups: GroupTotals[]): GroupTotals[] =>
  groups
    .toSorted(
      (a, b) =>
        b[ranking] - a[ranking] || b.revenueCents - a.revenueCents || (a.key < b.key ? -1 : 1),
    )
    .slice(0, TOP_GROUPS);

/** Adds up the spellings of each main town. All other towns share the empty key. */
function byMainTown(typedTowns: GroupTotals[]): GroupTotals[] {
  const towns = new Map<string, GroupTotals>();
  for (const typed of typedTowns) {
    const key = mainTownOf(typed.key) ?? '';
    const town = towns.get(key);
    if (town) for (const measure of MEASURES) town[measure] += typed[measure];
    else towns.set(key, { ...typed, key });
  }
  return [...towns.values()];
}

/** A type may have been renamed, so its names are taken from its newest request. */
async function namesOfType(manager: EntityManager, id: string): Promise<DocumentTypeName> {
  const [{ names }] = await manager.query<[{ names: DocumentTypeName }]>(
    `SELECT document_type AS names FROM requests WHERE document_type ->> 'id' = $1
     ORDER BY created_at DESC LIMIT 1`,
    [id],
  );
  return names;
}

const figuresOf = (group: GroupTotals): GroupFigures => ({
  deliveredRequests: group.deliveries,
  completionRevenueCents: group.revenueCents,
  secondsToClaim: wholeMeanOf(group.claimSeconds, group.claims),
  secondsToDeliver: wholeMeanOf(group.deliverySeconds, group.deliveries),
});

export async function readTopGroups(
  manager: EntityManager,
  range: DateRange,
): Promise<Pick<Analytics, 'documentTypes' | 'towns' | 'agents'>> {
  const groups = await readGroupTotals(manager, range);
  const groupsOf = (wanted: GroupTotals['dimension']) =>
    groups.filter(({ dimension }) => dimension === wanted);

  const documentTypes = [];
  for (const type of topBy('requests', groupsOf('documentType'))) {
    const documentType = await namesOfType(manager, type.key);
    documentTypes.push({ documentType, totalRequests: type.requests, ...figuresOf(type) });
  }
  const workingAgents = groupsOf('agent').filter((agent) => agent.claims + agent.deliveries > 0);
  const topAgents = topBy('deliveries', workingAgents);
  const agentIds = topAgents.map(({ key }) => key);
  const personOf = await findPeople(manager, agentIds);
  return {
    documentTypes,
    towns: topBy('requests', byMainTown(groupsOf('town'))).map((town) => ({
      town: town.key || null,
      totalRequests: town.requests,
      ...figuresOf(town),
    })),
    agents: topAgents.map((agent) => ({
      agent: personOf(agent.key),
      rating: ratioOf(agent.stars, agent.ratings),
      ...figuresOf(agent),
    })),
  };
}
