import { PlusOutlined } from '@ant-design/icons';
import { Button, Flex, Typography } from 'antd';
import { Link } from 'react-router-dom';
import { useListRequestsQuery } from '../../../api/api.generated';
import { OnboardingCard } from '../../../shared/account/onboarding-card';
import { DraftList } from '../../../shared/drafts/draft-list';
import { QueryView } from '../../../shared/queries/query-view';
import { useAccount } from '../../../shared/session/session-context';
import { LinkButton } from '../../../shared/ui/link-button';
import { PageHeader } from '../../../shared/ui/page-header';
import { NoRequests } from '../no-requests';
import { RequestTable } from '../request-table';
import { useTexts } from '../texts';
import { AccountBanners } from './account-banners';
import styles from './dashboard.module.css';
import { OlderTasks } from './older-tasks';
import { RequestCounts } from './request-counts';
import { BecomeAgentCard, QuickStats } from './side-cards';

const RECENT_COUNT = 5;

export function DashboardPage() {
  const t = useTexts();
  const { profile } = useAccount();
  const recent = useListRequestsQuery({ limit: RECENT_COUNT });
  const newRequest = { icon: <PlusOutlined aria-hidden />, children: t('newRequest') };

  return (
    <>
      <PageHeader
        title={profile.firstName ? t('welcomeName', { name: profile.firstName }) : t('welcome')}
        subtitle={t('welcomeText')}
        extra={
          profile.profileComplete ? (
            <LinkButton type="primary" to="/request/new" {...newRequest} />
          ) : (
            <Button disabled {...newRequest} />
          )
        }
      />
      <Flex vertical gap={24}>
        <AccountBanners />
        {recent.data && <OlderTasks shown={recent.data.items} />}
        <RequestCounts />
        <DraftList />
        <Flex vertical gap={12} component="section">
          <Flex justify="space-between" align="baseline" gap={8} wrap>
            <Typography.Title level={2} style={{ margin: 0 }}>
              {t('recent')}
            </Typography.Title>
            <Link to="/requests">{t('viewAll')}</Link>
          </Flex>
          <QueryView query={recent}>
            {({ items }) =>
              items.length === 0 ? (
                <NoRequests />
              ) : (
                <RequestTable label={t('recent')} requests={items} />
              )
            }
          </QueryView>
        </Flex>
        <div className={styles.cards}>
          <OnboardingCard />
          <QuickStats latest={recent.data?.items[0]} />
          <BecomeAgentCard />
        </div>
      </Flex>
    </>
  );
}
