import type { RebuildProgress, RebuildState } from '@sanaga/contracts';
import type { EntityManager } from 'typeorm';
import { Rebuild } from './rebuild.entity.js';

export async function latestRebuild(manager: EntityManager): Promise<Rebuild | undefined> {
  const [latest] = await manager.find(Rebuild, { order: { id: 'DESC' }, take: 1 });
  return latest;
}

function stateOf(rebuild?: Rebuild): RebuildState {
  if (!rebuild) return 'none';
  if (rebuild.finishedAt) return 'done';
  return rebuild.sources ? 'running' : 'waiting';
}

function percentOf({ sources, finishedAt }: Rebuild): number {
  if (finishedAt) return 100;
  const sumOf = (field: 'position' | 'end') =>
    (sources ?? []).reduce((sum, source) => sum + source[field], 0);
  return Math.floor((99 * sumOf('position')) / Math.max(1, sumOf('end')));
}

export const progressOf = (rebuild?: Rebuild): RebuildProgress => ({
  state: stateOf(rebuild),
  percent: rebuild ? percentOf(rebuild) : 0,
  eventsReplayed: rebuild?.eventsReplayed ?? 0,
  eventsParked: rebuild?.eventsParked ?? 0,
  requestedAt: rebuild?.requestedAt.toISOString() ?? null,
  finishedAt: rebuild?.finishedAt?.toISOString() ?? null,
});
