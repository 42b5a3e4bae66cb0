import type { EntityManager } from 'typeorm';
import { combine, nullAsFalse, type Condition } from './condition.js';
import { isAmong, listIds, type Extent, type Ids, type Use } from './linked-ids.js';
import type { Link, Places } from './search.js';
import { Term } from './term.js';

/** A condition that every match meets, and that looks up no other row. */
export interface Lead {
  condition(use: Use): Condition;
  /** Whether only matches meet it. */
  isWhole?: boolean;
  /** Whether indexes can find its recent rows without reading the rest. */
  isDated?: boolean;
}

/** Some of the terms, with their lead, and the cheapest way to tell whether a row has them all. */
interface Group extends Lead {
  terms: Term[];
  isMatch: Condition;
}

/** How matches can be told, and found. The last lead is the narrowest. */
export interface Plan {
  isMatch: Condition;
  leads: Lead[];
}

const allAtOnce = (parts: Lead[]): Lead => ({
  condition(use) {
    const useOfEach = use === 'sole-index' && parts.length > 1 ? 'one-index-of-several' : use;
    return combine(
      parts.map((part) => part.condition(useOfEach)),
      'AND',
    );
  },
});

const listedGroup = (terms: Term[], isWhole: boolean): Group => ({
  ...allAtOnce(terms),
  isWhole,
  terms,
  isMatch: allAtOnce(terms).condition('row-by-row'),
});

/** The row's person is one of the `namesakes`, or else a word must be elsewhere in the row. */
function fullNameGroup(terms: Term[], link: Link, name: string, namesakes: Ids): Group {
  const isNamesake = (use: Use) => isAmong(link, name, namesakes, use);
  const isElsewhere = (use: Use) =>
    combine(
      terms.map((term) => term.condition(use, { leavingOut: link })),
      'OR',
    );
  const isSplit = combine(
    [isElsewhere('row-by-row'), allAtOnce(terms).condition('row-by-row')],
    'AND',
  );
  return {
    terms,
    // What makes it wide is a second person, the agent, whose rows are indexed by date.
    isDated: true,
    condition: (use) => combine([isNamesake(use), isElsewhere(use)], 'OR'),
    isMatch: nullAsFalse(combine([isNamesake('row-by-row'), isSplit], 'OR')),
  };
}

/** Many people have each word of a full name, and few have them all. So it goes for any link. */
async function fullNameGroups(
  manager: EntityManager,
  terms: Term[],
  { links }: Places,
): Promise<Group[]> {
  const names = links.flatMap((link) => {
    const { source } = link;
    const parts = terms.filter(
      ({ unlistedSources: [first, second] }) => first === source && !second,
    );
    const isSoleLink = links.every((other) => other === link || other.source !== source);
    const words = parts.map(({ word }) => word);
    return isSoleLink && parts.length > 1 ? [{ link, parts, source, words }] : [];
  });
  const nameParts = names.flatMap(({ parts }) => parts);
  const [lists] = await Promise.all([
    listIds(manager, names, 'if-few'),
    // A name is seldom in a row's own text, and a walk that knows so need not read it.
    Term.listOwnRows(manager, nameParts),
  ]);
  return names.flatMap(({ link, parts }, index) =>
    lists[index] ? fullNameGroup(parts, link, `namesakes${index}`, lists[index]) : [],
  );
}

/** Lists the terms' linked rows to that extent first. */
export async function makePlan(
  manager: EntityManager,
  terms: Term[],
  places: Places,
  extent: Extent,
): Promise<Plan> {
  await Term.listLinkedRows(manager, terms, extent);
  const listed = terms.filter(({ isListed }) => isListed);
  const groups = [
    ...(listed.length > 0 ? [listedGroup(listed, listed.length === terms.length)] : []),
    ...(await fullNameGroups(manager, terms, places)),
  ];
  const others = terms.filter((term) => !groups.some((group) => group.terms.includes(term)));
  // Look-ups come last, so that few rows get that far.
  const conditions = [
    ...groups.map(({ isMatch }) => isMatch),
    ...others.map((term) => term.condition('row-by-row')),
  ];
  const leads = groups.length > 1 ? [...groups, allAtOnce(groups)] : groups;
  return { leads, isMatch: combine(conditions, 'AND') };
}
