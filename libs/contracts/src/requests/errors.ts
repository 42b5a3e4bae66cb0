export const REQUESTS_ERRORS = {
  own_request: [403, 'You cannot take your own request'],
  request_not_available: [409, 'This request is no longer available'],
  request_handed_back: [409, 'You handed this request back, and cannot take it again'],
  claiming_paused: [409, 'Claiming is paused until an administrator has reviewed the hand-backs'],
  thread_closed: [409, 'This conversation takes no more messages'],
  request_not_payable: [409, 'This request is not waiting for a payment'],
  request_disputed: [409, 'This request is frozen until its dispute is resolved'],
  request_frozen: [409, "This request is frozen while the cardholder's bank reviews its payment"],
  invalid_transition: [409, 'The request is not at a step that allows this'],
  digital_copy_required: [409, 'Upload a digital copy first'],
  shipping_details_required: [409, 'Give the courier and the tracking number first'],
  scan_check_pending: [409, 'The customer has not approved the scan yet'],
} as const;
