import { historyCall } from './history-call.js';

export interface HistorySize {
  /** Names the history: the same seed and size give the same people and stories. */
  seed: string;
  users: number;
  requests: number;
  days: number;
}

export interface HistoryTerms extends HistorySize {
  untilMs: number;
}

/** Answers with the terms on which that seed was first begun, so that a later run continues it. */
export const beginHistory = historyCall<HistorySize, { terms: HistoryTerms; isFinished: boolean }>(
  'admin-analytics.begin-history',
);

export const finishHistory = historyCall<{ seed: string }>('admin-analytics.finish-history');
