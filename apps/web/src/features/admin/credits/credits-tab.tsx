import { Tabs, Tag } from 'antd';
import { useGetAdminOverviewQuery } from '../../../api/api.generated';
import { useIsPhone } from '../../../shared/browser/use-media-query';
import { Section } from '../../../shared/ui/section';
import { CountedLabel } from '../lists/counted-label';
import { useUrlChoice } from '../../../shared/browser/use-url-state';
import { OutgoingQueue } from '../outgoing/outgoing-queue';
import { useTexts } from '../texts';
import { CreditTransactions } from './credit-transactions';
import { PaymentQueue } from './payment-queue';

const KINDS = ['payments', 'deposits', 'refunds', 'payouts', 'transactions'] as const;

const QUEUES = {
  payments: <PaymentQueue kind="payments" />,
  deposits: <PaymentQueue kind="deposits" />,
  refunds: <OutgoingQueue kind="refunds" />,
  payouts: <OutgoingQueue kind="payouts" />,
  transactions: <CreditTransactions />,
};

export function CreditsTab() {
  const t = useTexts();
  const isPhone = useIsPhone();
  const [kind = 'payments', setKind] = useUrlChoice('kind', KINDS);
  const { data } = useGetAdminOverviewQuery();
  const pending = {
    payments: data?.pendingPayments ?? 0,
    deposits: data?.pendingDeposits ?? 0,
    refunds: data?.pendingRefunds ?? 0,
    payouts: data?.pendingPayouts ?? 0,
    transactions: 0,
  };
  const count = KINDS.reduce((sum, each) => sum + pending[each], 0);

  return (
    <Section
      title={t('credits.title')}
      extra={count > 0 && <Tag color="warning">{t('credits.pending', { count })}</Tag>}
    >
      <Tabs
        type="card"
        size="small"
        activeKey={kind}
        onChange={(key) => setKind(KINDS.find((each) => each === key))}
        items={KINDS.map((each) => ({
          key: each,
          label: (
            <CountedLabel
              text={t(isPhone ? `${each}.shortName` : `${each}.name`)}
              count={pending[each]}
            />
          ),
          children: each === kind && QUEUES[each],
        }))}
      />
    </Section>
  );
}
