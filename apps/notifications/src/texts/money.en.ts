export const moneyEn = {
  paymentReported: {
    title: 'We are checking your transfer for request {{requestId, id}}',
    body: 'You have reported a transfer of {{amountCents, xaf}}.',
    next: 'Our team will check it against the provider’s statement and tell you the result. Please do not pay again.',
    action: 'View your request',
  },
  paymentRejected: {
    title: 'We could not confirm your transfer for request {{requestId, id}}',
    body: 'Your transfer of {{amountCents, xaf}} was not accepted.',
    next: 'Compare the reference with the message from your provider. If the request still awaits payment, report the transfer again.',
    action: 'View your request',
  },
  paymentShort: {
    title: 'Your transfer for request {{requestId, id}} was too small',
    body: 'We received {{refundCents, xaf}} instead of {{amountCents, xaf}}, which does not pay for the request.',
    next: 'We will refund what you sent. If the request still awaits payment, pay the full amount in one transfer.',
    action: 'View your request',
  },
  paymentInExcess: {
    title: 'You sent too much for request {{requestId, id}}',
    body: 'Your transfer was {{refundCents, xaf}} more than the total.',
    next: 'We will refund the difference the way you paid.',
    action: 'View your request',
  },
  paymentNotNeeded: {
    title: 'Your payment for request {{requestId, id}} will be refunded',
    body: 'Your payment reached us when the request was already paid or closed.',
    next: 'We will refund {{refundCents, xaf}} the way you paid.',
    action: 'View your request',
  },
  depositApproved: {
    title: 'Your deposit of {{amountCents, cfa}} is approved',
    body: 'We have added {{amountCents, cfa}} to your credit.',
    next: 'You can use it now to claim requests.',
    action: 'Open your dashboard',
  },
  depositRejected: {
    title: 'We could not confirm your deposit of {{amountCents, cfa}}',
    body: 'Your deposit was not accepted, and your credit has not changed.',
    next: 'Compare the reference with the message from your provider, then report the deposit again.',
    action: 'Open your dashboard',
  },
} as const;
