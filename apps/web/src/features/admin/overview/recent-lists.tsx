import { outcomeOf } from '@sanaga/domain';
import { Card } from 'antd';
import { Link } from 'react-router-dom';
import type { AdminCreditTransaction, AdminRequest, Person } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { EmptyState } from '../../../shared/queries/query-states';
import { useSharedTexts } from '../../../shared/texts';
import { RequestStatusTag } from '../../../shared/ui/status-tags';
import { SignedCredit } from '../credits/signed-credit';
import { Detailed, PersonName, Unbroken } from '../lists/cells';
import { useTexts } from '../texts';
import styles from './overview.module.css';

function Byline({ person, instant }: { person: Person; instant: string }) {
  const { day } = useFormats();
  return (
    <>
      <PersonName person={person} /> · <Unbroken>{day(instant)}</Unbroken>
    </>
  );
}

export function RecentRequests({ requests }: { requests: AdminRequest[] }) {
  const t = useTexts();
  const { localize } = useFormats();
  return (
    <Card
      size="small"
      title={t('overview.recentRequests')}
      extra={<Link to="?tab=requests">{t('overview.viewAll')}</Link>}
    >
      {requests.length === 0 && <EmptyState text={t('overview.noRequests')} />}
      <ul className={styles.rows} aria-label={t('overview.recentRequests')}>
        {requests.map(({ id, documentType, customer, createdAt, ...facts }) => (
          <li key={id}>
            <Detailed detail={<Byline person={customer} instant={createdAt} />}>
              <Link to={`?tab=requests&search=${id}`}>{localize(documentType).name}</Link>
            </Detailed>
            <RequestStatusTag status={outcomeOf(facts).status} />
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
  const shared = useSharedTexts();
  const t = useTexts();
  return (
    <Card
      size="small"
      title={t('overview.recentTransactions')}
      extra={<Link to="?tab=credits&kind=transactions">{t('overview.viewAll')}</Link>}
    >
      {transactions.length === 0 && <EmptyState text={t('overview.noTransactions')} />}
      <ul className={styles.rows} aria-label={t('overview.recentTransactions')}>
        {transactions.map(({ id, kind, agent, amountCents, createdAt }) => (
          <li key={id}>
            <Detailed detail={<Byline person={agent} instant={createdAt} />}>
              {shared(`ledgerKind.${kind}`)}
            </Detailed>
            <SignedCredit cents={amountCents} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
