import { moneyEn } from './money.en.js';
import { requestsEn } from './requests.en.js';

export const en = {
  email: {
    greeting: 'Hello {{name}},',
    greetingWithoutName: 'Hello,',
    linkFallback: 'If the button does not work, copy this address into your browser:',
    tagline: 'Civil documents from Cameroon, delivered by verified agents.',
    activityFooter: 'You can turn these emails off in the preferences of your profile.',
    securityFooter: 'Emails about the security of your account are always sent.',
  },
  details: {
    courierName: 'Courier',
    trackingNumber: 'Tracking number',
    trackingUrl: 'Tracking page',
    transactionReference: 'Transaction reference',
    adminNotes: 'Note from our team',
  },
  /** `title` is the subject, `body` what happened and `next` what follows. The inbox shows two. */
  notices: { ...moneyEn, ...requestsEn },
} as const;
