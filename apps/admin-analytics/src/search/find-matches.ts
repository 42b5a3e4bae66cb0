import type { Page } from '@sanaga/contracts';
import type { EntityManager } from 'typeorm';
import { ANY_ROW } from './condition.js';
import type { Extent } from './linked-ids.js';
import type { Pager, Position } from './pager.js';
import { makePlan, type Plan } from './plan.js';
import { estimate } from './sample.js';
import type { Places, Rows } from './search.js';
import { Term } from './term.js';
import type { Word } from './word.js';

/** In rows. */
export const SHORT_WALK = 3_000;
export const LONG_WALK = 60_000;
const RECENT_ROWS = 30_000;
/** An index fetches and sorts this many rows in no time. */
export const FEW_ROWS = 5_000;
/** Below this share of its rows, a walk can afford look-ups. */
const COMMON_SHARE = 0.1;

/** Asks a sample which terms are common, and how many rows each lead has. */
async function weigh(manager: EntityManager, rows: Rows, terms: Term[], { leads, isMatch }: Plan) {
  const listed = terms.filter(({ isListed }) => isListed);
  const guesses = await estimate(manager, rows, [
    ...listed.map((term) => term.condition('row-by-row')),
    ...leads.map((lead) => lead.condition('row-by-row')),
  ]);
  for (const term of listed) term.isCommon = (guesses.shift()?.share ?? 0) >= COMMON_SHARE;
  const narrow = leads[guesses.findIndex((guess) => guess.rows <= FEW_ROWS)];
  const isRare = guesses.map(({ share }) => share < COMMON_SHARE);
  return {
    isMatch,
    narrow,
    dated: leads.find(({ isDated }, index) => isDated && isRare[index]),
    isCheap: !!narrow || isRare.includes(true),
  };
}

/**
 * Frequent matches fill a page within the newest rows, and an index finds rare ones. Either way is
 * very slow for the other kind, and the planner cannot tell them apart, so this tries each in turn.
 */
export async function findMatches(
  manager: EntityManager,
  pager: Pager,
  places: Places,
  words: Word[],
): Promise<Page<Position>> {
  const terms = words.map((word) => new Term(word, pager.rows, places));
  const plan = (extent: Extent) => makePlan(manager, terms, places, extent);

  const first = await plan('if-few');
  const newest = await pager.walk(SHORT_WALK, first.isMatch);
  if (newest) return newest;

  let weighed = await weigh(manager, pager.rows, terms, first);
  for (const extent of ['if-some', 'even-if-many'] as const) {
    if (!weighed.isCheap) weighed = await weigh(manager, pager.rows, terms, await plan(extent));
  }
  const { isMatch, narrow, dated } = weighed;
  if (narrow)
    return pager.follow(narrow.condition('sole-index'), narrow.isWhole ? ANY_ROW : isMatch);

  const recent =
    dated && (await pager.followRecent(RECENT_ROWS, dated.condition('sole-index'), isMatch));
  if (recent) return recent;

  const older = await pager.walk(LONG_WALK, isMatch);
  if (older) return older;

  const last = await plan('even-if-many');
  return pager.follow(last.leads.at(-1)?.condition('sole-index') ?? ANY_ROW, last.isMatch);
}
