import { Tabs, Tag } from 'antd';
import { useGetAdminOverviewQuery } from '../../../api/api.generated';
import { useIsPhone } from '../../../shared/browser/use-media-query';
import { Section } from '../../../shared/ui/section';
import { CountedLabel } from '../lists/counted-label';
import { useUrlChoice } from '../../../shared/browser/use-url-state';
import { useTexts } from '../texts';
import { TRANSFER_KINDS } from './transfer';
import { TransferQueue } from './transfer-queue';

export function CreditsTab() {
  const t = useTexts();
  const isPhone = useIsPhone();
  const [kind = 'payments', setKind] = useUrlChoice('kind', TRANSFER_KINDS);
  const { data } = useGetAdminOverviewQuery();
  const pending = { payments: data?.pendingPayments ?? 0, deposits: data?.pendingDeposits ?? 0 };
  const count = pending.payments + pending.deposits;

  return (
    <Section
      title={t('credits.title')}
      extra={count > 0 && <Tag color="warning">{t('credits.pending', { count })}</Tag>}
    >
      <Tabs
        type="card"
        size="small"
        activeKey={kind}
        onChange={(key) => setKind(TRANSFER_KINDS.find((each) => each === key))}
        items={TRANSFER_KINDS.map((each) => ({
          key: each,
          label: (
            <CountedLabel
              text={t(isPhone ? `${each}.shortName` : `${each}.name`)}
              count={pending[each]}
            />
          ),
          children: each === kind && <TransferQueue kind={each} />,
        }))}
      />
    </Section>
  );
}
