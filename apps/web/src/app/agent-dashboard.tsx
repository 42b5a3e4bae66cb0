import { lazy } from 'react';
import { AgentDashboardPage } from '../features/agent-dashboard/agent-dashboard-page';

const CreditsTab = lazy(async () => ({
  default: (await import('../features/agent-credits/credits-tab')).CreditsTab,
}));
const EarningsTab = lazy(async () => ({
  default: (await import('../features/agent-earnings/earnings-tab')).EarningsTab,
}));

export function AgentDashboard() {
  return <AgentDashboardPage credits={<CreditsTab />} earnings={<EarningsTab />} />;
}
