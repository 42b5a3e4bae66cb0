export const agentsEn = {
  applicationReceived: {
    title: 'We have your agent application',
    body: 'Thank you for applying to become an agent.',
    next: 'A review takes 3-5 business days. We may call you or your guarantors.',
    action: 'Follow your application',
  },
  applicationApproved: {
    title: 'Your agent application is approved',
    body: 'You are now a certified agent.',
    next: 'Add credit on your dashboard, then accept your first request.',
    action: 'Open your dashboard',
  },
  applicationRejected: {
    title: 'We could not approve your agent application',
    body: 'Your application was rejected.',
    next: 'You may correct it and apply again. Your answers are kept.',
    action: 'View your application',
  },
  agentDeactivated: {
    title: 'Your agent account is suspended',
    body: 'You can no longer accept requests or work on those that you hold.',
    next: 'Our team will see to your open requests. Your credit and earnings are kept.',
    action: 'View your status',
  },
  payoutsHeld: {
    title: 'Your earnings are on hold',
    body: 'Our team has put your earnings on hold.',
    next: 'They stay yours, but cannot be paid out or moved to credit for now. Your earnings page says why, and how to reach us.',
    action: 'View your earnings',
  },
  payoutHoldLifted: {
    title: 'Your earnings are no longer on hold',
    body: 'Our team has lifted the hold on your earnings.',
    next: 'You can request a payout again.',
    action: 'View your earnings',
  },
  agentActivated: {
    title: 'Your agent account is active again',
    body: 'You can accept and work on requests again.',
    next: 'Requests that were not given to another agent are still yours.',
    action: 'Open your dashboard',
  },
} as const;
