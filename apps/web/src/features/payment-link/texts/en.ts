export const en = {
  title: 'Pay for an order',
  titleFor: 'Pay for {{name}}',
  amount: 'Amount',
  reference: 'Order',
  documents: 'Documents',
  escrow:
    'You need no account. Sanaga holds the money until delivery, and any refund comes back to you.',
  state: {
    paid: 'This has been paid. There is nothing more to pay.',
    closed: 'This can no longer be paid: it was cancelled, or has expired. Do not send any money.',
  },
  dead: {
    withdrawn: {
      title: 'This link has been withdrawn',
      text: 'It can no longer be used to pay. Ask the person who sent it for a new one.',
    },
    unknown: {
      title: 'Payment link not found',
      text: 'Check that you have the whole link, or ask for it again.',
    },
  },
  payment: {
    pending: {
      title: 'Your transfer is being checked',
      text: 'Do not pay again. Open this link on this device to see when it is confirmed.',
    },
    rejected: {
      title: 'We could not confirm your transfer',
      text: 'Check its reference in the confirmation SMS, or contact us.',
    },
    approved: {
      title: 'Thank you: your payment has arrived',
      text: 'You have nothing more to do.',
    },
    refunded: {
      title: '{{refund}} of your payment goes back to you',
      text: 'It was not the amount that was due when it arrived. The refund goes the way that you paid.',
    },
  },
};
