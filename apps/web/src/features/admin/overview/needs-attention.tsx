import { CheckCircleOutlined, RightOutlined } from '@ant-design/icons';
import { Card, Flex, Typography } from 'antd';
import { Link } from 'react-router-dom';
import type { AdminOverview } from '../../../api/api.generated';
import { useTexts } from '../texts';
import styles from './overview.module.css';

const transfersOf = (kind: string) => `?tab=credits&kind=${kind}&status=pending`;

export function NeedsAttention({ overview }: { overview: AdminOverview }) {
  const t = useTexts();
  const queues = [
    { kind: 'payments', count: overview.pendingPayments, to: transfersOf('payments') },
    { kind: 'deposits', count: overview.pendingDeposits, to: transfersOf('deposits') },
    {
      kind: 'requests',
      count: overview.requestsNeedingDecision,
      to: '?tab=requests&status=needs_decision',
    },
    { kind: 'refunds', count: overview.pendingRefunds, to: transfersOf('refunds') },
    { kind: 'payouts', count: overview.pendingPayouts, to: transfersOf('payouts') },
    { kind: 'applications', count: overview.pendingApplications, to: '/admin/agent-applications' },
  ] as const;
  const waiting = queues.filter(({ count }) => count > 0);

  return (
    <Card size="small" title={t('attention.title')}>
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
    </Card>
  );
}
