export const IDENTITY_ERRORS = {
  profile_incomplete: [403, 'Complete your profile first'],
  legal_acceptance_required: [403, 'Accept the current legal documents first'],
} as const;
