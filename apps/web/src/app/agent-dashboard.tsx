import { CreditsTab } from '../features/agent-credits/credits-tab';
import { AgentDashboardPage } from '../features/agent-dashboard/agent-dashboard-page';
import { EarningsTab } from '../features/agent-earnings/earnings-tab';

export function AgentDashboard() {
  return <AgentDashboardPage credits={<CreditsTab />} earnings={<EarningsTab />} />;
}
