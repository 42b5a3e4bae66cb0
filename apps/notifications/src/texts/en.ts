import { accountEn } from './account/en.js';
import { agentsEn } from './agents/en.js';
import { handlingEn } from './handling/en.js';
import { moneyEn } from './money/en.js';
import { requestsEn } from './requests/en.js';
import { timersEn } from './timers/en.js';

export const en = {
  email: {
    greeting: 'Hello {{name}},',
    greetingWithoutName: 'Hello,',
    linkFallback: 'If the button does not work, copy this address into your browser:',
    tagline: 'Civil documents from Cameroon, delivered by verified agents.',
    contact: 'Contact us: {{contacts}}',
    activityFooter: 'You can turn these emails off in the preferences of your profile.',
    securityFooter: 'Emails about the security of your account are always sent.',
  },
  details: {
    courierName: 'Courier',
    trackingNumber: 'Tracking number',
    trackingUrl: 'Tracking page',
    transactionReference: 'Transaction reference',
    phoneNumber: 'Mobile-money number',
    adminNotes: 'Note from our team',
    newEmail: 'New address',
    device: 'Device',
    ipAddress: 'IP address',
  },
  sms: { code: 'Your Sanaga code is {{code}}. Do not share it with anyone.' },
  /** The inbox shows `title` and `body`. An email adds what happens `next`, and a button. */
  notices: { ...accountEn, ...agentsEn, ...handlingEn, ...moneyEn, ...requestsEn, ...timersEn },
} as const;
