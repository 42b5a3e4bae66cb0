import { contentLanguageOf, describeAuditFacts, nameOfAuditAction } from '@sanaga/domain';
import type { AuditLogEntry } from '../../../api/api.generated';
import { useLanguage } from '../../../shared/i18n/language';

/** The words that the log's export uses too. */
export function useAuditWording() {
  const language = contentLanguageOf(useLanguage());
  return {
    nameOfAction: (action: string) => nameOfAuditAction(action, language),
    describeFacts: (facts: AuditLogEntry['facts']) => describeAuditFacts(facts, language),
  };
}
