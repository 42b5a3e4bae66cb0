import { readLocalChoice, saveLocalChoice } from '../browser/local-choice';
import { readDraft, saveDraft } from './tab-drafts';

/** No script can remove a tab's history, so each private entry notes whose it is. */
interface Visit {
  userId: string;
  signOuts: number;
}

const LAST_PAGE = 'sanaga.last-private-page';

export const countSignOuts = (): number => Number(readLocalChoice('sign-outs') ?? 0);

export function endVisit(): void {
  saveLocalChoice('sign-outs', String(countSignOuts() + 1));
}

export function markHistoryEntry(userId: string): void {
  const visit: Visit = { userId, signOuts: countSignOuts() };
  history.replaceState({ ...(history.state as object | null), visit }, '');
}

export function isEntryOfEarlierVisit(userId: string | undefined): boolean {
  const { visit } = (history.state ?? {}) as { visit?: Visit };
  if (!visit) return false;
  return visit.signOuts !== countSignOuts() || (userId !== undefined && userId !== visit.userId);
}

/** Where a sign-in ran out. It is in the tab's storage, to outlast a trip to Google. */
export function noteInterruption(path: string): void {
  const { visit } = (history.state ?? {}) as { visit?: Visit };
  if (visit) saveDraft(LAST_PAGE, { path, userId: visit.userId });
}

export const forgetInterruption = (): void => saveDraft(LAST_PAGE, undefined);

export function wasSomeoneElsesPage(path: string, userId: string): boolean {
  const last = readDraft(LAST_PAGE) as { path: string; userId: string } | undefined;
  return last?.path === path && last.userId !== userId;
}
