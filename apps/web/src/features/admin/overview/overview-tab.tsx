import { Flex } from 'antd';
import { useGetAdminOverviewQuery } from '../../../api/api.generated';
import { QueryView } from '../../../shared/queries/query-view';
import { useTexts } from '../texts';
import { BooksCheck } from './books-check';
import { ActivityFigures, MoneyFigures } from './figures';
import { NeedsAttention } from './needs-attention';
import styles from './overview.module.css';
import { RecentCreditTransactions, RecentRequests } from './recent-lists';

export function OverviewTab() {
  const t = useTexts();
  const query = useGetAdminOverviewQuery();
  return (
    <QueryView query={query} failureTitle={t('overview.failed')}>
      {(overview) => (
        <Flex vertical gap={28}>
          <div className={styles.pair}>
            <NeedsAttention overview={overview} />
            <BooksCheck />
          </div>
          <MoneyFigures overview={overview} />
          <ActivityFigures overview={overview} />
          <div className={styles.pair}>
            <RecentRequests requests={overview.recentRequests} />
            <RecentCreditTransactions transactions={overview.recentCreditTransactions} />
          </div>
        </Flex>
      )}
    </QueryView>
  );
}
