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
} as const;
