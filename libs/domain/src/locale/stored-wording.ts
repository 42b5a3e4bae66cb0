// English that is stored among what people typed. A screen words these in its own language.

/** The courier that stands for all the unlisted ones, until an admin renames it. */
export const OTHER_COURIER = 'Other';

export const FORFEITED_CREDIT_REASON = 'Given up by the agent on deleting their account';
