export const timersEn = {
  unpaidExpiryNear: {
    title: 'Request {{requestId, id}} is still unpaid',
    body: 'Your request for “{{documentType, name}}” will be cancelled on {{at, time}} (Cameroon time) unless you pay for it.',
    next: 'If you have already sent the money, give us its reference.',
    action: 'Pay for your request',
  },
  poolExpiryNear: {
    title: 'No agent has taken request {{requestId, id}} yet',
    body: 'If no agent takes “{{documentType, name}}” by {{at, time}} (Cameroon time), it is cancelled.',
    next: 'The payment is then refunded in full.',
    action: 'View the request',
  },
  scanCheckEndNear: {
    title: 'Last call to check the scan of request {{requestId, id}}',
    body: 'Your agent may ship “{{documentType, name}}” from {{at, time}} (Cameroon time).',
    next: 'Approve the scan, or ask for a correction, before then.',
    action: 'Check the scan',
  },
  releaseNear: {
    title: 'Did you receive the document of request {{requestId, id}}?',
    body: 'The money for “{{documentType, name}}” goes to your agent on {{at, time}} (Cameroon time).',
    next: 'If it has not arrived or something is wrong, open a dispute before then.',
    action: 'View your request',
  },
  scanCheckEnded: {
    title: 'Request {{requestId, id}} is ready to ship',
    body: 'The time to check the scan of “{{documentType, name}}” has run out.',
    next: 'The original can now be shipped.',
    action: 'View the request',
  },
  escrowReleased: {
    title: 'Request {{requestId, id}} is complete',
    body: 'No problem was reported with “{{documentType, name}}”, so the escrow is released to your agent.',
    next: 'The scan stays on the page of your request, where you can rate your agent.',
    action: 'View your request',
  },
  expiredUnpaid: {
    title: 'Request {{requestId, id}} has expired',
    body: 'Your request for “{{documentType, name}}” was not paid in time, and is cancelled.',
    next: 'You owe nothing, and can order again whenever you like.',
    action: 'View your request',
  },
  expiredUnclaimed: {
    title: 'No agent took request {{requestId, id}}: it will be refunded',
    body: 'We are sorry: no agent was available for “{{documentType, name}}”, so it is cancelled.',
    next: 'We will refund {{totalCents, xaf}} the way you paid.',
    action: 'View your request',
  },
  overdue: {
    title: 'Request {{requestId, id}} is late',
    body: '“{{documentType, name}}” was due by {{dueDate, date}}, and is not ready yet.',
    next: 'Our team has been told, and your money stays in escrow. You can write to us on the page of your request.',
    action: 'View your request',
  },
  overdueForAgent: {
    title: 'Request {{requestId, id}} is overdue',
    body: '“{{documentType, name}}” was due by {{dueDate, date}}.',
    next: 'Add a progress note, so that the client knows where things stand.',
    action: 'Open your dashboard',
  },
  overdueForAdmin: {
    title: 'Request {{requestId, id}} has missed its due date',
    body: '“{{documentType, name}}” was due by {{dueDate, date}}, and is not certified.',
    next: 'Contact its agent, or assign it to another.',
    action: 'Open the admin dashboard',
  },
} as const;
