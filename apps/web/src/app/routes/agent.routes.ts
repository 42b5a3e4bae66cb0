import type { RouteObject } from 'react-router-dom';
import { page } from './page';

const statusPages = () => import('../../features/agent-application/status/status-pages');

export const agentRoutes: RouteObject[] = [
  page(
    '/agent/register',
    async () =>
      (await import('../../features/agent-application/registration/register-page')).RegisterPage,
  ),
  page('/agent/application-status', async () => (await import('../agent-status')).AgentStatus),
  page('/agent/pending', async () => (await statusPages()).PendingPage),
  page('/agent/in-review', async () => (await statusPages()).InReviewPage),
  page('/agent/rejected', async () => (await statusPages()).RejectedPage),
  page('/agent/dashboard', async () => (await import('../agent-dashboard')).AgentDashboard),
  page(
    '/agent/jobs/:id',
    async () => (await import('../../features/agent-dashboard/jobs/job-page')).JobPage,
  ),
];
