/** Why a request may need an admin: each has a count, and a filter of the list. */
export const CONCERNS = [
  'unscreened',
  'unclaimed',
  'overdue',
  'stalled',
  'unobtainable',
  'feeProposed',
  'stranded',
] as const;
