export const en = {
  title: 'Welcome to Sanaga',
  position: 'Step {{step}} of {{total}}',
  skip: 'Skip Tour',
  next: 'Next',
  getStarted: 'Get Started',
  later: "I'll Do This Later",
  done: 'Done',
  verify: {
    title: 'Verify your email',
    text: 'We write to you at each step of a request, so we need an address that reaches you.',
    action: 'Verify Email',
  },
  profile: {
    title: 'Complete your profile',
    text: 'Give your name as it appears on your identity document.',
    action: 'Complete Profile',
  },
  request: {
    title: 'Request your first document',
    text: 'You see the full price before you pay, and your money waits in escrow until delivery.',
    action: 'Browse Documents',
  },
  agent: {
    title: 'Consider becoming an agent',
    text: 'Do you live in Cameroon? Help families abroad and earn a commission on each delivery.',
    action: 'Become an Agent',
  },
};
