import type { PreferenceChanges } from '../../api/api.generated';
import { readDraft, saveDraft } from './tab-drafts';

/** In the tab's storage, because leaving the landing page loads another document. */
const PLACE = 'sanaga.visitor-choices';

let choices = readDraft(PLACE) as PreferenceChanges | undefined;

/** What a visitor chose just before signing in, which their account then adopts. */
export const visitorChoices = (): PreferenceChanges | undefined => choices;

export function addVisitorChoices(changes: PreferenceChanges): void {
  choices = { ...choices, ...changes };
  saveDraft(PLACE, choices);
}

export function forgetVisitorChoices(): void {
  choices = undefined;
  saveDraft(PLACE, undefined);
}
