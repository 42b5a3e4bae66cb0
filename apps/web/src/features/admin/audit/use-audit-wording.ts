import { REQUEST_STATUSES, shortId } from '@sanaga/domain';
import type { AuditLogEntry } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useSharedTexts } from '../../../shared/texts';
import { useTexts } from './texts';
import { en } from './texts/en';

type Facts = AuditLogEntry['facts'];

const keysOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[];

export const ACTIONS = keysOf(en.actions);
const FACTS = keysOf(en.facts);
const VALUES = keysOf(en.values);

export const shortenIds = (text: string): string =>
  text.replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, shortId);

/** The log outlives releases, so whatever has no wording is shown as it was recorded. */
export function useAuditWording() {
  const t = useTexts();
  const shared = useSharedTexts();
  const { francs } = useFormats();

  function nameOfAction(action: string): string {
    const known = ACTIONS.find((each) => each === action);
    return known ? t(`actions.${known}`) : action;
  }

  function describeValue(name: string, value: Facts[string]): string {
    if (typeof value === 'number' && name.endsWith('Cents')) return francs(value, 'CFA');
    const text = String(value);
    const known = VALUES.find((each) => each === text);
    const status = REQUEST_STATUSES.find((each) => each === text);
    if (known) return t(`values.${known}`);
    return status ? shared(`requestStatus.${status}`) : shortenIds(text);
  }

  function describeFact([name, value]: [string, Facts[string]]): string {
    const known = FACTS.find((each) => each === name);
    const label = known ? t(`facts.${known}`) : name;
    return t('fact', { label, value: describeValue(name, value) });
  }

  const describeFacts = (facts: Facts): string =>
    Object.entries(facts)
      .filter(([, value]) => value !== null)
      .map(describeFact)
      .join(' · ');

  return { nameOfAction, describeFacts };
}
