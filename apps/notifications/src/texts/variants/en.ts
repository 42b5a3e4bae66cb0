export const variantsEn = {
  order: {
    requestSubmitted: {
      title: 'We have received your order {{orderId, reference}}',
      body: 'Your order is saved: {{documentType, name}}. Its total is {{totalCents, xaf}}.',
      next: 'Pay for it so that agents can start. Your money waits in escrow until the order is delivered.',
      action: 'Pay for your order',
    },
    requestPaid: {
      title: 'Payment confirmed for order {{orderId, reference}}',
      body: 'We hold {{totalCents, xaf}} in escrow for: {{documentType, name}}.',
      next: 'We will tell you as verified agents take on the work.',
      action: 'View your order',
    },
    requestAssigned: {
      title: 'An agent has taken work on order {{orderId, reference}}',
      body: 'A verified agent is now in charge of: {{documentType, name}}.',
      next: 'This work should be done by {{dueDate, date}}.',
      action: 'View your order',
    },
    requestBackInPool: {
      title: 'Work on order {{orderId, reference}} is going to another agent',
      body: 'Your agent can no longer handle this, so we are offering it to others: {{documentType, name}}.',
      action: 'View your order',
    },
    requestCertified: { next: 'Your order shows what happens next.' },
    scanToCheck: {
      next: 'Check the names and dates, then approve the scan or ask for a correction.',
    },
    scanCheckEnded: {
      title: 'The check of request {{requestId, id}} has ended',
      next: 'Your order shows what happens next.',
    },
    requestShipped: {
      title: 'Order {{orderId, reference}} has been shipped',
      body: 'A parcel is on its way to your delivery address, with: {{documentType, name}}.',
      action: 'View your order',
    },
    shippingCorrected: {
      title: 'New tracking details for order {{orderId, reference}}',
      action: 'View your order',
    },
    requestDelivered: {
      title: 'Order {{orderId, reference}} was delivered',
      body: 'The parcel is reported as delivered, with: {{documentType, name}}.',
    },
    receiptConfirmed: {
      title: 'You have confirmed receipt of order {{orderId, reference}}',
      body: 'The escrow is released for: {{documentType, name}}.',
      next: 'The scans stay on the page of your order. Thank you for your trust.',
      action: 'View your order',
    },
    escrowReleased: {
      title: 'The escrow of order {{orderId, reference}} is released',
      body: 'No problem was reported, so the escrow is released for: {{documentType, name}}.',
      next: 'The scans stay on the page of your order. Thank you for your trust.',
      action: 'View your order',
    },
    requestCancelled: {
      title: 'A cancellation in order {{orderId, reference}}',
      body: 'Cancelled: {{documentType, name}}.',
      next: 'You owe nothing for what is cancelled. Your order shows whether anything is left to pay.',
      action: 'View your order',
    },
    requestCancelledWithRefund: {
      title: 'A cancellation in order {{orderId, reference}} will be refunded',
      body: 'Cancelled: {{documentType, name}}.',
      action: 'View your order',
    },
    latePaymentRefunded: {
      title: 'A payment for order {{orderId, reference}} will be refunded',
      body: 'It reached us after the order was closed.',
      action: 'View your order',
    },
    unpaidExpiryNear: {
      title: 'Order {{orderId, reference}} is still unpaid',
      body: 'Your order will be cancelled on {{at, time}} (Cameroon time) unless it is paid: {{documentType, name}}.',
      action: 'Pay for your order',
    },
    expiredUnpaid: {
      title: 'Order {{orderId, reference}} has expired',
      body: 'Your order was not paid in time, and is cancelled: {{documentType, name}}.',
      action: 'View your order',
    },
    poolExpiryNear: {
      title: 'Work on order {{orderId, reference}} still has no agent',
      next: 'What was paid for it is then refunded, and any other work on the order goes on.',
      action: 'See the details',
    },
    expiredUnclaimed: {
      title: 'No agent took work on order {{orderId, reference}}: it will be refunded',
      body: 'We are sorry: no agent was available, so this is cancelled: {{documentType, name}}.',
      action: 'View your order',
    },
    releaseNear: {
      title: 'Did you receive order {{orderId, reference}}?',
      body: 'On {{at, time}} (Cameroon time), the escrow is released for: {{documentType, name}}.',
      action: 'View your order',
    },
    deliveryDue: {
      title: 'Has the parcel of order {{orderId, reference}} arrived?',
      body: 'The parcel should have arrived by now.',
      action: 'View your order',
    },
    overdue: {
      title: 'Work on order {{orderId, reference}} is late',
      body: 'Due by {{dueDate, date}}, and not ready yet: {{documentType, name}}.',
      next: 'Our team has been told, and your money stays in escrow.',
      action: 'View your order',
    },
    requestDisputed: {
      title: 'A dispute is open on order {{orderId, reference}}',
      action: 'See the details',
    },
    requestFrozen: {
      title: 'Order {{orderId, reference}} is frozen',
      body: 'The card payment for this order has been disputed with the bank.',
      next: 'Until the bank decides, nothing in it can be cancelled, handed back or settled. If the payment is taken back, the order ends.',
      action: 'See the details',
    },
    requestUnfrozen: {
      title: 'Order {{orderId, reference}} is no longer frozen',
      next: 'The order goes on from where it stopped.',
      action: 'See the details',
    },
    requestChargedBack: {
      title: 'Order {{orderId, reference}} has been cancelled',
      body: 'The payment has been returned to whoever made it, so this is cancelled: {{documentType, name}}.',
      action: 'View your order',
    },
    requestOffered: {
      title: 'A job in your area: order {{orderId, reference}}',
      body: 'A job is waiting for an agent, and pays {{payoutCents, cfa}}: {{documentType, name}}.',
    },
    requestAssignedToAgent: {
      title: 'You have new work on order {{orderId, reference}}',
      body: 'You are now the agent for: {{documentType, name}}.',
      next: 'The job shows when each is due, and where its papers go.',
    },
    requestTakenFromAgent: { title: 'Your job on order {{orderId, reference}} is no longer yours' },
    requestCancelledForAgent: {
      title: 'A cancellation in your job on order {{orderId, reference}}',
      body: 'Cancelled: {{documentType, name}}.',
      next: 'Stop work on what is cancelled. Your dashboard shows what is left of the job.',
    },
    overdueForAgent: {
      title: 'Your job on order {{orderId, reference}} is overdue',
      body: 'Due by {{dueDate, date}}, and not ready yet: {{documentType, name}}.',
    },
    shippingDue: {
      title: 'Please send the parcel of order {{orderId, reference}}',
      body: 'Your parcel is ready, and should have been sent by now.',
    },
    deliveryDueForAgent: {
      title: 'Has the parcel of order {{orderId, reference}} arrived?',
      body: 'The parcel should have arrived by now.',
    },
    earningsReleased: {
      title: 'You have earned {{payoutCents, cfa}} for order {{orderId, reference}}',
    },
  },
  digital: {
    scanToCheck: {
      body: '“{{documentType, name}}” is certified, and you asked to check its scan.',
      next: 'Check the names and dates, then approve the scan or ask for a correction.',
    },
    scanCheckEndNear: {
      body: 'The scan of “{{documentType, name}}” counts as approved from {{at, time}} (Cameroon time).',
    },
    requestDelivered: {
      title: 'Your scan is delivered: order {{orderId, reference}}',
      body: 'The scan is your delivery, and no paper is shipped. You can now download: {{documentType, name}}.',
      next: 'Check it, then confirm receipt, which pays your agent. Until then you can still add the paper, or open a dispute.',
      action: 'Download the scan',
    },
    releaseNear: {
      next: 'If something is wrong with a scan, or you want the paper too, tell us before then.',
    },
  },
  link: {
    paymentReported: {
      title: 'We are checking a transfer for order {{orderId, reference}}',
      body: 'Someone has reported a transfer of {{amountCents, xaf}} through your payment link.',
    },
    paymentRejected: {
      title: 'We could not confirm a transfer for order {{orderId, reference}}',
      body: 'The transfer of {{amountCents, xaf}} that was reported through your payment link was not accepted.',
      next: 'Ask whoever paid to check its reference, and to report it again if they did send the money.',
    },
    paymentShort: {
      title: 'A payment for order {{orderId, reference}} goes back to its payer',
      next: 'We will refund {{refundCents, xaf}} to whoever paid. Your order shows whether anything is left to pay.',
    },
    paymentInExcess: {
      title: 'Too much was paid for order {{orderId, reference}}',
      body: 'A transfer through your payment link was {{refundCents, xaf}} more than the total.',
      next: 'We will refund {{refundCents, xaf}} to whoever paid. Your order shows whether anything is left to pay.',
    },
    paymentNotNeeded: {
      title: 'A payment for order {{orderId, reference}} goes back to its payer',
      body: 'A payment through your link reached us when it was no longer needed.',
      next: 'We will refund {{refundCents, xaf}} to whoever paid. Your order shows whether anything is left to pay.',
    },
    refundSent: {
      title: 'A refund for order {{orderId, reference}} has been sent',
      body: 'We have sent {{amountCents, xaf}} back to whoever paid through your link.',
    },
    refundDelayed: {
      title: 'A refund for order {{orderId, reference}} is delayed',
      body: 'The provider could not return {{amountCents, xaf}} to whoever paid through your link.',
    },
  },
} as const;
