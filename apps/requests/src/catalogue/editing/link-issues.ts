import type { DocumentType } from '@sanaga/contracts';
import { keyIssues, keyOf, type FieldIssues } from '@sanaga/domain';

type LinkedType = Pick<DocumentType, 'id' | 'followUp' | 'fallbackTypeId'>;

/**
 * A follow-up is never ordered alone, so only a document can be followed or be a fallback.
 * Retired types count too, because they can be activated at any time.
 */
export function linkIssues(
  { id, followUp, fallbackTypeId }: LinkedType,
  others: LinkedType[],
): FieldIssues {
  const isDocument = (typeId: string) =>
    others.some((other) => other.id === typeId && !other.followUp);
  const issues: FieldIssues = {};
  if (fallbackTypeId && !isDocument(fallbackTypeId)) {
    issues.fallbackTypeId = { code: 'not_a_document' };
  }
  if (!followUp) return issues;

  const { town, appliesTo } = followUp;
  if (new Set(appliesTo).size < appliesTo.length) {
    issues['followUp.appliesTo'] = { code: 'already_used' };
  }
  if (!appliesTo.every(isDocument)) issues['followUp.appliesTo'] = { code: 'not_a_document' };
  if (
    others.some((other) => other.fallbackTypeId === id || other.followUp?.appliesTo.includes(id))
  ) {
    issues.followUp = { code: 'document_in_use' };
  }
  return { ...issues, ...keyIssues([keyOf(town)], () => 'followUp.town') };
}
