import type { DocumentType } from '@sanaga/contracts';
import { toCents } from '@sanaga/domain';

/** It has no id until it is installed, so it refers to other types by their English names. */
export interface StarterType extends Omit<DocumentType, 'id' | 'followUp' | 'fallbackTypeId'> {
  followUp?: { town: string; appliesTo: string[] };
  fallback?: string;
}

export const tariff = (francs: number, processingDays: number, expressProcessingDays: number) => ({
  priceCents: toCents(francs),
  expressPriceCents: toCents(10_000),
  processingDays,
  expressProcessingDays,
  autoApproveEnabled: true,
  extras: [],
});
