import type { DeadlineKind } from '../../../api/api.generated';

export const en = {
  reference: 'Request #{{id}}',
  back: 'Back to Requests',
  loadFailed: 'Failed to load request details',
  notFound: 'Request not found',
  notFoundText: 'Request not found. Please check the URL and try again.',
  toDashboard: 'Go to Dashboard',
  now: {
    working:
      "Your request is being processed. You'll receive an email notification when it's ready.",
    certified: 'Your document is certified. The agent will now ship the original.',
    frozen: 'The card payment is disputed with your bank. The request is frozen until it decides.',
    disputed: 'A dispute is open. Your money stays frozen in escrow until our team resolves it.',
    overdue:
      'Your document was due on {{date}}, and is late. Our team has been told. Your money is still in escrow.',
    reported:
      'The agent reports that this document cannot be obtained. If our team confirms it, you are refunded in full.',
    certifiedInOrder: 'This document is certified. It goes on with the rest of your order.',
    handedOver:
      'This document is certified, and was sent to the next agent of your order. It has not left for you yet.',
    awaitsPaper: 'This step starts once its document is certified and has reached the agent.',
  },
  scan: {
    title: 'Check the scan before it ships',
    text: 'Read every name, date and number in the digital copy.',
    approve: 'Approve the scan',
    approved: 'Scan approved',
    titleAlone: 'Check the scan',
    holdsPaper: 'The original waits for your approval.',
  },
  receipt: {
    confirm: 'Confirm receipt',
    effect:
      'This releases {{amount}} from escrow and pays the agent. You can no longer open a dispute afterwards.',
    yes: 'Yes, I have it',
    no: 'Not yet',
    confirmed: 'Receipt confirmed',
    paper: {
      title_one: 'Has the original arrived?',
      title_other: 'Has the parcel arrived?',
      text: 'Confirm only once you hold everything and have checked it.',
    },
    scan: {
      title_one: 'Is the scan in order?',
      title_other: 'Are the scans in order?',
      text: 'Download and check everything first. Once you confirm, the originals can no longer be ordered.',
    },
  },
  copies: 'Digital copies',
  preview: 'Preview',
  summary: {
    title: 'Summary',
    status: 'Status',
    submitted: 'Submitted',
    processingTime: 'Processing Time',
    hours_one: '{{count}} hour',
    hours_other: '{{count}} hours',
    completed: 'Completed',
    agentCode: 'Agent code',
    order: 'Order',
  },
  money: {
    title: 'Your money',
    refund: 'Refund',
    unpaid: 'Nothing is held in escrow for this order.',
    held: 'Sanaga holds your payment. The agent is paid only after delivery.',
    released: 'Your payment was released from escrow to the agent.',
    refunds: {
      granted: 'A refund of {{amount}} is granted.',
      owed: 'We owe you {{amount}}. It will go back the way you paid.',
      sent: 'We have refunded {{amount}}, the way you paid.',
      charged_back: 'Your bank has returned this money to you.',
    },
    restReleased: 'The rest was released from escrow to the agent.',
    refundToPayer: '{{amount}} is refunded to whoever paid.',
    paidOn: 'Paid {{date}} ({{way}})',
    byLink: 'by link',
    stillHeld: 'Still in escrow',
  },
  cancel: {
    refund: 'Cancelling now refunds {{amount}} in full.',
    noRefund: 'Cancelling now costs nothing. A payment that is still on its way will be refunded.',
    request: {
      action: 'Cancel request',
      title: 'Cancel this request?',
      keep: 'Keep request',
      done: 'Request cancelled',
    },
    order: {
      action: 'Cancel order',
      title: 'Cancel the whole order?',
      keep: 'Keep order',
      done: 'Order cancelled',
    },
    partRefund:
      'Cancelling refunds its {{amount}}, and also any follow-up or parcel that only it needs. The rest of the order goes on.',
    partUnpaid:
      'Cancelling takes it off the order’s total, with any follow-up. The rest of the order stays.',
  },
  openDispute: 'Open a dispute',
  messages: 'Messages',
  deadlines: {
    unpaid_expiry: 'If it is not paid by {{date}}, this order is cancelled.',
    pool_expiry: 'What no agent has taken by {{date}} is cancelled and refunded in full.',
    scan_check_end: 'Without an answer by {{date}}, the scan counts as approved.',
    release:
      'On {{date}} your payment goes to the agent automatically, unless you open a dispute first.',
  } satisfies Record<DeadlineKind, string>,
  answer: {
    needed: 'Your agent needs information',
    waiting: 'Your answer is due by {{date}}.',
    title: 'Answer the agent',
    words: 'Your answer',
    files: 'Files (optional)',
    send: 'Send answer',
    sent: 'Answer sent',
  },
  correction: {
    title: 'Ask for a correction',
    text: 'The request goes back to the agent. Nothing ships until there is a new scan for you to check.',
    words: 'What is wrong in the scan?',
    files: 'Files (optional)',
    send: 'Send to the agent',
    sent: 'Correction requested',
  },
  rating: {
    title: 'How did your agent do?',
    stars: 'Your rating',
    starsMissing: 'Choose from 1 to 5 stars',
    comment: 'Comment (optional)',
    send: 'Send rating',
    sent: 'Thank you for your rating',
  },
  price: {
    title: 'Its price',
    text: 'Shipping, payments and the receipt are on the order’s page.',
  },
  changes: 'Need a change?',
  express: {
    add: 'Add express',
    terms_one: 'Express costs {{amount}} more, and cuts the work to {{count}} day.',
    terms_other: 'Express costs {{amount}} more, and cuts the work to {{count}} days.',
  },
  town: {
    title: 'The agent says that the record is in {{town}}',
    text: 'If you agree, the request goes to an agent in {{town}}, at no extra cost.',
    move: 'Move the request',
    keep: 'Keep {{town}}',
    moved: 'The request has moved',
    kept: 'The town stays as it was',
  },
  wayOn: {
    text: 'There is a way on: “{{name}}”. Your answers are filled in already.',
    order: 'Order it instead',
  },
  dispute: {
    effect:
      'Only the money for what you tick stays frozen, until our team has heard both sides and decided.',
    which: 'Which documents?',
    whichMissing: 'Choose at least one',
  },
  supplement: {
    proposed:
      'Your agent asks for an unforeseen official fee of {{amount}}. Our team checks it first: there is nothing to pay yet.',
    kinds: {
      address: 'Supplement for the new address',
      paper: 'Supplement for sending the originals',
      second_parcel: 'Supplement for another parcel',
      express: 'Supplement for express',
      official_fee: 'An unforeseen official fee',
    },
    effects: {
      address: 'The address changes once this is paid. Until you pay or decline, the parcel waits.',
      paper: 'The originals are sent to this address only if this is paid.',
      second_parcel:
        'Once this is paid, the documents that are certified go on without waiting. The rest follows in another parcel.',
      express: 'Express starts once the supplement is paid.',
      official_fee:
        'Our team has approved this fee. All of it goes to the agent, who pays the office.',
    },
    lapses: 'If it is not paid by {{date}}, it lapses and the order goes on as before.',
    pay: 'Pay {{amount}}',
    decline: 'Decline',
    declineTitle: 'Decline this supplement?',
    declineText:
      'The order goes on as before. A payment that is still on its way will be refunded.',
    declined: 'Supplement declined',
  },
  order: {
    title: 'Order {{reference}}',
    placed_one: '{{count}} document, ordered on {{date}}',
    placed_other: '{{count}} documents, ordered on {{date}}',
    notFound: 'Order not found',
    notFoundText: 'Check the address, and that you are signed in to the account that placed it.',
    partOf: 'This is part of order {{reference}}.',
    open: 'Open the order',
    again: 'Order again',
    yourTurn: 'Your turn: {{task}}',
    moreTasks_one: '{{count}} more thing waits for you below.',
    moreTasks_other: '{{count}} more things wait for you below.',
    nothingToDo: 'Nothing to do for now',
    paying: 'A payment is under way',
    trouble: 'Something is held up. The list of documents says what.',
    expected: 'It should reach you by {{date}}.',
    next: {
      unpaid: 'Agents see your order once its payment is confirmed.',
      finding_agents: 'Your order is paid. Next, a verified agent in each town takes it on.',
      in_progress: 'Work on your order is under way.',
      shipped: 'Your order is on its way. Confirm receipt once you hold it.',
      delivered: 'Your order has been delivered. Check it before you confirm.',
    },
    ended: {
      completed: 'This order is complete',
      cancelled: 'This order has ended without a delivery',
    },
  },
  documents: {
    title: 'Your documents',
    due: 'due {{date}}',
    issued: 'issued {{date}}',
  },
  delivery: {
    title: 'Delivery',
    scanOnly: 'You ordered scans only, so no paper is sent to you.',
    shipReady: 'Ship what is ready',
    shipReadyText:
      'The certified documents can go on without waiting for the rest, which then needs a parcel of its own. You see its price next, and can still decline.',
    seePrice: 'See the price',
  },
  parcel: {
    hand_over: 'Between agents: {{from}} to {{to}}',
    delivery: 'Your parcel, from {{from}}',
    status: {
      waiting: 'Not sent yet',
      ready: 'Ready to send',
      sent: 'On its way',
      arrived: 'Arrived',
    },
    sentOn: 'Sent on {{date}}',
    heldBack: 'It waits until you pay or decline the supplement for the new address.',
  },
};
