import type { EntityManager } from 'typeorm';
import { isAmong, listIds, type Use } from './linked-ids.js';
import { combine, estimate, type Condition } from './sample.js';
import type { Places } from './search.js';
import { allOf, type Term } from './term.js';

/** An index fetches and sorts this many rows in no time. */
const FEW_ROWS = 2_000;
const FEW_PEOPLE = 1_000;

/** A condition that every match meets. */
interface Lead {
  rowByRow: Condition;
  /** The same for indexes to answer, unless it takes too many ids. */
  byIndex(): Promise<Condition | undefined>;
}

export const indexUseFor = (terms: Term[]): Use =>
  terms.length === 1 ? 'sole-index' : 'one-index-of-several';

const leadOf = (manager: EntityManager, terms: Term[]): Lead => ({
  rowByRow: allOf(terms, 'row-by-row'),
  async byIndex() {
    await Promise.all(terms.map((term) => term.listEvenIfMany(manager)));
    return terms.every(({ isListed }) => isListed) ? allOf(terms, indexUseFor(terms)) : undefined;
  },
});

/** A row with one person matches if that person has all the words, or if one is elsewhere in it. */
async function fullNameLeads(
  manager: EntityManager,
  terms: Term[],
  { links }: Places,
): Promise<Lead[]> {
  const [person, another] = links.filter(({ table }) => table === 'users');
  const areNames = terms.every(({ unlistedTables }) => unlistedTables.join() === 'users');
  if (!person || another || terms.length < 2 || !areNames) return [];
  const words = terms.map(({ word }) => word);
  const ids = await listIds(manager, 'users', words, FEW_PEOPLE);
  if (!ids) return [];
  const condition = (use: Use) =>
    combine(
      [
        isAmong(person, 'namesakes', ids, use),
        ...terms.map((term) => term.condition(use, { leavingOut: person })),
      ],
      'OR',
    );
  return [
    { rowByRow: condition('row-by-row'), byIndex: () => Promise.resolve(condition('sole-index')) },
  ];
}

/** A condition that every match meets and few other rows do, for indexes to answer. */
export async function findNarrowLead(
  manager: EntityManager,
  { table, alias }: { table: string; alias: string },
  terms: Term[],
  places: Places,
): Promise<Condition | undefined> {
  const listed = terms.filter(({ isListed }) => isListed);
  // The cheapest to follow come first.
  const leads = [
    ...(listed.length > 0 ? [leadOf(manager, listed)] : []),
    ...(await fullNameLeads(manager, terms, places)),
    ...terms.filter(({ isListed }) => !isListed).map((term) => leadOf(manager, [term])),
  ];
  const guesses = await estimate(
    manager,
    table,
    alias,
    leads.map(({ rowByRow }) => rowByRow),
  );
  return leads[guesses.findIndex(({ rows }) => rows <= FEW_ROWS)]?.byIndex();
}
