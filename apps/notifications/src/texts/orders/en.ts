export const ordersEn = {
  townReported: {
    title: 'Please confirm the town of request {{requestId, id}}',
    body: 'Your agent reports that the record of “{{documentType, name}}” is in another town.',
    next: 'If you agree, the request goes to an agent there, at no cost to you. It waits until you answer.',
    action: 'Check the town',
  },
  changedByStaff: {
    title: 'Our team has changed request {{requestId, id}}',
    body: 'We have made a change to “{{documentType, name}}”.',
    next: 'Its history shows what has changed. Write to us there if that is wrong.',
    action: 'View your request',
  },
  deliveryChangedByStaff: {
    title: 'Our team has changed the delivery of order {{orderId, reference}}',
    body: 'We have changed where or how your papers are sent.',
    next: 'Please check the address on your order before the parcel leaves.',
    action: 'View your order',
  },
  letterToSign: {
    title: 'Please sign a new letter for request {{requestId, id}}',
    body: 'The details of “{{documentType, name}}” have changed, and the authorisation that you signed names the old ones.',
    next: 'Check the change, then download the new letter, sign it and upload it.',
    action: 'Get the new letter',
  },
  followUpRefunded: {
    title: 'Part of order {{orderId, reference}} will be refunded',
    body: 'The paper has already left for delivery, so this can no longer be done: {{documentType, name}}.',
    next: 'We will refund {{totalCents, xaf}} to the card or number that paid.',
    action: 'View your order',
  },
  priceReduced: {
    title: 'Order {{orderId, reference}} now costs less',
    body: 'It costs {{amountCents, xaf}} less than was paid.',
    next: 'We will refund the difference to the card or number that paid.',
    action: 'View your order',
  },
  supplementDue: {
    title: 'A supplement is due on order {{orderId, reference}}',
    body: 'There is {{amountCents, xaf}} to pay for {{purpose}}.',
    next: 'Pay or decline it by {{at, time}} (Cameroon time). Nothing changes until it is paid.',
    action: 'View your order',
  },
  supplementPaid: {
    title: 'The supplement on order {{orderId, reference}} is paid',
    body: 'We hold {{amountCents, xaf}} in escrow for {{purpose}}.',
    next: 'Your order now includes it.',
    action: 'View your order',
  },
  supplementLapsed: {
    title: 'The supplement on order {{orderId, reference}} has lapsed',
    body: 'The {{amountCents, xaf}} for {{purpose}} was not paid in time.',
    next: 'You owe nothing, and your order goes on as it was.',
    action: 'View your order',
  },
} as const;
