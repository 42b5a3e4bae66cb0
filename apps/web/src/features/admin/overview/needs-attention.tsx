import { CheckCircleOutlined, RightOutlined } from '@ant-design/icons';
import { Card, Flex, Typography } from 'antd';
import { Link } from 'react-router-dom';
import {
  useCountConcernsQuery,
  useCountDiscrepanciesQuery,
  useGetSiteContentQuery,
  useListParkedEventsQuery,
  type AdminOverview,
  type ConcernCounts,
} from '../../../api/api.generated';
import { QueryView } from '../../../shared/queries/query-view';
import { CONCERNS } from '../requests/concerns';
import { useTexts } from '../texts';
import styles from './overview.module.css';

const queueOf = (kind: string) => `?tab=credits&kind=${kind}&status=pending`;

export function NeedsAttention({ overview }: { overview: AdminOverview }) {
  const t = useTexts();
  const query = useCountConcernsQuery();
  return (
    <Card size="small" title={t('attention.title')}>
      <QueryView query={query}>
        {(concerns) => <Queues overview={overview} concerns={concerns} />}
      </QueryView>
    </Card>
  );
}

function Queues({ overview, concerns }: { overview: AdminOverview; concerns: ConcernCounts }) {
  const t = useTexts();
  const { data: parked } = useListParkedEventsQuery();
  const { data: discrepancies } = useCountDiscrepanciesQuery();
  const { data: site } = useGetSiteContentQuery();
  const lacksContact = site && !site.supportEmail && !site.supportPhone;
  const queues = [
    { kind: 'payments', count: overview.pendingPayments, to: queueOf('payments') },
    { kind: 'deposits', count: overview.pendingDeposits, to: queueOf('deposits') },
    { kind: 'discrepancies', count: discrepancies?.open ?? 0, to: '?tab=books&view=discrepancies' },
    ...CONCERNS.map((kind) => ({
      kind,
      count: concerns[kind],
      to: `?tab=requests&status=${kind}`,
    })),
    { kind: 'disputes', count: overview.activeDisputes, to: '?tab=disputes&status=active' },
    { kind: 'pausedAgents', count: concerns.pausedAgents, to: '?tab=users&group=paused' },
    { kind: 'refunds', count: overview.pendingRefunds, to: queueOf('refunds') },
    { kind: 'payouts', count: overview.pendingPayouts, to: queueOf('payouts') },
    { kind: 'applications', count: overview.pendingApplications, to: '/admin/agent-applications' },
    { kind: 'parkedEvents', count: parked?.total ?? 0, to: '?tab=events' },
    { kind: 'noContact', count: lacksContact ? 1 : 0, to: '?tab=settings&section=site' },
  ] as const;
  const waiting = queues.filter(({ count }) => count > 0);

  return (
    <Flex vertical gap={8}>
      {waiting.map(({ kind, count, to }) => (
        <Link key={kind} className={styles.task} to={to}>
          {t(`attention.${kind}`, { count })}
          <RightOutlined aria-hidden />
        </Link>
      ))}
      {waiting.length === 0 && (
        <Typography.Text type="secondary">
          <CheckCircleOutlined aria-hidden /> {t('attention.nothing')}
        </Typography.Text>
      )}
    </Flex>
  );
}
