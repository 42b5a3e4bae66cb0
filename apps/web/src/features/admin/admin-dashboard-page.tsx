import { Tabs } from 'antd';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useGetAdminOverviewQuery } from '../../api/api.generated';
import { PageHeader } from '../../shared/ui/page-header';
import { CreditsTab } from './credits/credits-tab';
import { CountedLabel } from './lists/counted-label';
import { useUrlChoice } from '../../shared/browser/use-url-state';
import styles from './lists/lists.module.css';
import { OverviewTab } from './overview/overview-tab';
import { RequestsTab } from './requests/requests-tab';
import { useTexts } from './texts';
import { UsersTab } from './users/users-tab';

const TABS = ['overview', 'users', 'requests', 'credits'] as const;
const PANES = {
  overview: OverviewTab,
  users: UsersTab,
  requests: RequestsTab,
  credits: CreditsTab,
};

export function AdminDashboardPage() {
  const t = useTexts();
  const navigate = useNavigate();
  const [, setParams] = useSearchParams();
  const [current = 'overview'] = useUrlChoice('tab', TABS);
  const { data } = useGetAdminOverviewQuery();
  const toConfirm = data
    ? data.pendingPayments + data.pendingDeposits + data.pendingRefunds + data.pendingPayouts
    : 0;

  const items = TABS.map((tab) => {
    const Pane = PANES[tab];
    return {
      key: tab,
      label: <CountedLabel text={t(`tabs.${tab}`)} count={tab === 'credits' ? toConfirm : 0} />,
      // Only the open tab reads the URL's filters and follows live changes.
      children: tab === current && <Pane />,
    };
  });

  const applications = {
    key: 'applications',
    label: <CountedLabel text={t('tabs.applications')} count={data?.pendingApplications ?? 0} />,
  };

  function open(tab: string): void {
    if (tab === applications.key) void navigate('/admin/agent-applications');
    else setParams({ tab }, { preventScrollReset: true });
  }

  return (
    <>
      <PageHeader title={t('title')} />
      <Tabs
        className={styles.panes}
        activeKey={current}
        items={[...items, applications]}
        tabBarGutter={20}
        onChange={open}
      />
    </>
  );
}
