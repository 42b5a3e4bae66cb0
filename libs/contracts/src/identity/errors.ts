export const IDENTITY_ERRORS = {
  link_invalid: [400, 'This link has expired or has already been used'],
  invalid_credentials: [401, 'Invalid login credentials'],
  account_suspended: [403, 'This account is suspended'],
  cross_site_request: [403, 'This request came from another site'],
  second_factor_required: [403, 'Enter a code from your second factor to finish signing in'],
  profile_incomplete: [403, 'Complete your profile first'],
  legal_acceptance_required: [403, 'Accept the current legal documents first'],
  account_exists: [409, 'An account with this email already exists'],
  email_already_verified: [409, 'This email address is already verified'],
} as const;
