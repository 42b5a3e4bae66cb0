import { Card, Typography } from 'antd';
import { Link } from 'react-router-dom';
import type { AdminCreditTransaction, AdminRequest } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { EmptyState } from '../../../shared/queries/query-states';
import { RequestStatusTag } from '../../../shared/ui/status-tags';
import { Detailed, Unbroken } from '../lists/cells';
import { useTexts } from '../texts';
import styles from './overview.module.css';

export function RecentRequests({ requests }: { requests: AdminRequest[] }) {
  const t = useTexts();
  const { day, localize } = useFormats();
  return (
    <Card
      size="small"
      title={t('overview.recentRequests')}
      extra={<Link to="?tab=requests">{t('overview.viewAll')}</Link>}
    >
      {requests.length === 0 && <EmptyState text={t('overview.noRequests')} />}
      <ul className={styles.rows} aria-label={t('overview.recentRequests')}>
        {requests.map(({ id, documentType, customer, status, createdAt }) => (
          <li key={id}>
            <Detailed detail={`${customer.name ?? t('unnamed')} · ${day(createdAt)}`}>
              {localize(documentType).name}
            </Detailed>
            <RequestStatusTag status={status} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function RecentCreditTransactions({
  transactions,
}: {
  transactions: AdminCreditTransaction[];
}) {
  const t = useTexts();
  const { day, francs } = useFormats();
  const signed = (cents: number) => `${cents > 0 ? '+' : '−'}${francs(Math.abs(cents), 'CFA')}`;
  return (
    <Card size="small" title={t('overview.recentTransactions')}>
      {transactions.length === 0 && <EmptyState text={t('overview.noTransactions')} />}
      <ul className={styles.rows} aria-label={t('overview.recentTransactions')}>
        {transactions.map(({ id, kind, agent, amountCents, createdAt }) => (
          <li key={id}>
            <Detailed detail={`${agent.name ?? t('unnamed')} · ${day(createdAt)}`}>
              {t(`ledgerKind.${kind}`)}
            </Detailed>
            <Typography.Text strong type={amountCents > 0 ? 'success' : undefined}>
              <Unbroken>{signed(amountCents)}</Unbroken>
            </Typography.Text>
          </li>
        ))}
      </ul>
    </Card>
  );
}
