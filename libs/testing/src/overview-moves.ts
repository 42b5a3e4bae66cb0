import type { AdminOverview } from '@sanaga/contracts';

/** How far `action` moves each figure of an overview. Those that stay are left out. */
export async function overviewMoves(
  readOverview: () => Promise<AdminOverview>,
  action: () => Promise<unknown>,
): Promise<Record<string, number>> {
  const before = figuresOf(await readOverview());
  await action();
  const moves = [...figuresOf(await readOverview())].map(
    ([name, value]) => [name, value - (before.get(name) ?? 0)] as const,
  );
  return Object.fromEntries(moves.filter(([, move]) => move !== 0));
}

function figuresOf(overview: AdminOverview): Map<string, number> {
  const entries = Object.entries(overview);
  return new Map(
    entries.filter((entry): entry is [string, number] => typeof entry[1] === 'number'),
  );
}
