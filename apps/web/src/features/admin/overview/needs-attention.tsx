import { CheckCircleOutlined, RightOutlined } from '@ant-design/icons';
import { Card, Flex, Typography } from 'antd';
import { Link } from 'react-router-dom';
import type { AdminOverview } from '../../../api/api.generated';
import { useTexts } from '../texts';
import styles from './overview.module.css';

const listOf = (kind: string) =>
  kind === 'requests'
    ? '?tab=requests&status=needs_decision'
    : `?tab=credits&kind=${kind}&status=pending`;

export function NeedsAttention({ overview }: { overview: AdminOverview }) {
  const t = useTexts();
  const queues = [
    { kind: 'payments', count: overview.pendingPayments },
    { kind: 'deposits', count: overview.pendingDeposits },
    { kind: 'requests', count: overview.requestsNeedingDecision },
    { kind: 'refunds', count: overview.pendingRefunds },
    { kind: 'payouts', count: overview.pendingPayouts },
  ] as const;
  const waiting = queues.filter(({ count }) => count > 0);

  return (
    <Card size="small" title={t('attention.title')}>
      <Flex vertical gap={8}>
        {waiting.map(({ kind, count }) => (
          <Link key={kind} className={styles.task} to={listOf(kind)}>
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
