import type { RouteObject } from 'react-router-dom';
import { page } from './page';

const denials = () => import('../../features/errors/denial-pages');

export const accountRoutes: RouteObject[] = [
  page('/unauthorized', async () => (await denials()).UnauthorizedPage),
  page('/403/admin-required', async () => (await denials()).AdminRequiredPage),
  page('/403/agent-required', async () => (await denials()).AgentRequiredPage),
  page('/403/active-agent-required', async () => (await denials()).ActiveAgentRequiredPage),
  page('*', async () => (await import('../../features/errors/not-found-page')).NotFoundPage),
];
