import type { RouteObject } from 'react-router-dom';
import { page } from './page';

export const agentRoutes: RouteObject[] = [
  page('/agent/dashboard', async () => (await import('../agent-dashboard')).AgentDashboard),
];
