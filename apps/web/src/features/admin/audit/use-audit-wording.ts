import { REQUEST_STATUSES, shortId } from '@sanaga/domain';
import type { AuditLogEntry } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useSharedTexts } from '../../../shared/texts';
import { useTexts } from './texts';

type Facts = AuditLogEntry['facts'];

const PREVIOUS = 'previous.';

export const shortenIds = (text: string): string =>
  text.replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, shortId);

/** The log outlives releases, so whatever has no wording is shown as it was recorded. */
export function useAuditWording() {
  const t = useTexts();
  const shared = useSharedTexts();
  const { francs } = useFormats();

  function nameOfAction(action: string): string {
    const known = t.keysOf('actions').find((each) => each === action);
    return known ? t(`actions.${known}`) : action;
  }

  function describeValue(name: string, value: Facts[string]): string {
    if (typeof value === 'number' && name.endsWith('Cents')) return francs(value, 'CFA');
    const text = String(value);
    const known = t.keysOf('values').find((each) => each === text);
    const status = REQUEST_STATUSES.find((each) => each === text);
    if (known) return t(`values.${known}`);
    return status ? shared(`requestStatus.${status}`) : shortenIds(text);
  }

  function nameOfFact(name: string): string {
    const known = t.keysOf('facts').find((each) => each === name);
    return known ? t(`facts.${known}`) : name;
  }

  /** A changed setting comes with what it was, under `previous.<name>`. */
  function describeFact(name: string, facts: Facts): string[] {
    const values = [facts[`${PREVIOUS}${name}`], facts[name]].filter((each) => each !== undefined);
    if (name.startsWith(PREVIOUS) || values.every((each) => each === null)) return [];
    const label = name.split('.').map(nameOfFact).join(' ');
    const value = values.map((each) => (each === null ? '—' : describeValue(name, each)));
    return [t('fact', { label, value: value.join(' → ') })];
  }

  const describeFacts = (facts: Facts): string =>
    Object.keys(facts)
      .flatMap((name) => describeFact(name, facts))
      .join(' · ');

  return { nameOfAction, describeFacts };
}
