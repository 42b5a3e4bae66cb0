/** The pages of the web app that notices lead to. */
export const PATHS = {
  home: '/',
  signIn: '/auth',
  profile: '/profile',
  privacy: '/profile?tab=privacy',
  verifyEmail: '/verify-email',
  resetPassword: '/reset-password',
  confirmEmailChange: '/confirm-email-change',
  applicationStatus: '/agent/application-status',
  request: (id: string) => `/requests/${id}`,
  adminDashboard: '/admin/dashboard',
  stalledRequests: '/admin/dashboard?tab=requests&status=stalled',
  books: '/admin/dashboard?tab=books',
  agentDashboard: '/agent/dashboard',
  agentAssignments: '/agent/dashboard?tab=assignments',
  agentCredit: '/agent/dashboard?tab=credits',
  agentEarnings: '/agent/dashboard?tab=earnings',
};
