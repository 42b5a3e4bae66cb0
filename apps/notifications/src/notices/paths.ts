/** The pages of the web app that notices lead to. */
export const PATHS = {
  request: (id: string) => `/requests/${id}`,
  agentDashboard: '/agent/dashboard',
};
