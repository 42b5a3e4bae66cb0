export const CREDITS_ERRORS = {
  insufficient_credit: [402, 'You do not have enough credit'],
  claim_voided: [409, 'This claim was withdrawn. Please try again'],
  reference_already_used: [409, 'This transaction reference has already been used'],
  too_many_pending_transfers: [409, 'Please wait until your earlier transfers have been reviewed'],
} as const;
