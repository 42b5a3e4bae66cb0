import { lazy, Suspense } from 'react';
import { ApplicationStatusPage } from '../features/agent-application/status/status-pages';
import { Loading } from '../shared/queries/query-states';
import { useAccount } from '../shared/session/session-context';

const CreditRecord = lazy(async () => ({
  default: (await import('../features/agent-credits/credit-record')).CreditRecord,
}));
const EarningsTab = lazy(async () => ({
  default: (await import('../features/agent-earnings/earnings-tab')).EarningsTab,
}));

/** Every link to the agent's dashboard leads a deactivated agent here, so their money is here too. */
export function AgentStatus() {
  const { agent } = useAccount().viewer;
  return (
    <>
      <ApplicationStatusPage />
      {agent === 'inactive' && (
        <Suspense fallback={<Loading />}>
          <CreditRecord earnings={<EarningsTab />} />
        </Suspense>
      )}
    </>
  );
}
