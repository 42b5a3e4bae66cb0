export const en = {
  title: 'Payment',
  send: '1. Send the money',
  amount: 'Exact amount',
  copyAmount: 'Copy the amount',
  onlyHere: 'Pay only through this page. No agent may ask you for money.',
  report: '2. Tell us about the transfer',
  reportHint:
    'The reference is in the confirmation SMS. A relative in Cameroon can send the money for you.',
  submit: 'I have sent the money',
  reportFailed: 'Your transfer could not be reported',
  received: 'Payment received',
  held: 'We hold your {{amount}} in escrow. The agent is paid only after delivery.',
  note: 'Our note: {{note}}',
  outcome: {
    pending: {
      title: 'Your payment is being checked',
      text: 'We are looking for {{reference}} on our {{provider}} statement. You will get an email when it is confirmed. Do not pay again.',
    },
    approved: { title: 'Transfer confirmed', text: 'We received {{received}}.' },
    rejected: {
      title: 'We could not confirm your transfer',
      text: 'Transfer {{reference}} was not accepted. Check the reference and report it again.',
    },
    short: {
      title: 'Your transfer was short',
      text: 'We received {{received}} instead of {{total}}, so it did not pay for this request. All of it is refunded to the number that sent it. Pay the full amount in one transfer.',
    },
    excess: {
      title: 'You sent more than the price',
      text: 'We received {{received}}. The extra {{refund}} is refunded to the number that sent it.',
    },
    returned: {
      title: 'This transfer was not needed',
      text: 'Transfer {{reference}} arrived when the request was already paid or closed. Its {{refund}} is refunded to the number that sent it.',
    },
  },
  numbers: {
    copy: 'Copy the {{provider}} number',
    copied: 'Copied!',
    copiedText: '{{provider}} number copied to clipboard',
    none: 'No number takes transfers at the moment. Please contact support.',
  },
  form: {
    provider: 'Mobile Money Provider',
    providerRequired: 'Please select a mobile money provider',
    reference: 'Transaction Reference',
    referenceRequired: 'Transaction reference is required',
    phone: 'Phone Number',
    phoneHint: 'The Cameroonian number that sent the money.',
    phoneRequired: 'Valid phone number is required',
  },
};
