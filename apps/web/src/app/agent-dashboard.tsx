import { CreditsTab } from '../features/agent-credits/credits-tab';
import { AgentDashboardPage } from '../features/agent-dashboard/agent-dashboard-page';

export function AgentDashboard() {
  return <AgentDashboardPage credits={<CreditsTab />} />;
}
