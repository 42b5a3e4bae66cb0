import type { Analytics } from '../../../api/api.generated';
import { ComparedCards } from './compared-cards';
import { useTexts } from './texts';
import { TimeChart } from './time-chart';

const REVENUE_CARDS = [
  'actualEarningsCents',
  'completionRevenueCents',
  'commissionEarnedCents',
  'refundedCents',
] as const;

const CREDIT_CARDS = [
  'assignmentRevenueCents',
  'returnedFeesCents',
  'deliveredRequests',
  'feePerDeliveryCents',
] as const;

export function RevenueView({ analytics }: { analytics: Analytics }) {
  const t = useTexts();
  return (
    <>
      <ComparedCards analytics={analytics} names={REVENUE_CARDS} />
      <TimeChart
        title={t('charts.revenue')}
        shape="stacked"
        analytics={analytics}
        amounts={['completionRevenueCents', 'assignmentRevenueCents']}
      />
      <TimeChart
        title={t('charts.earnings')}
        shape="columns"
        analytics={analytics}
        amounts={['actualEarningsCents']}
      />
    </>
  );
}

export function CreditView({ analytics }: { analytics: Analytics }) {
  const t = useTexts();
  return (
    <>
      <ComparedCards analytics={analytics} names={CREDIT_CARDS} />
      <TimeChart
        title={t('charts.creditFlow')}
        shape="columns"
        analytics={analytics}
        amounts={['creditDepositsCents', 'assignmentRevenueCents']}
      />
      <TimeChart
        title={t('charts.creditBalance')}
        shape="line"
        analytics={analytics}
        amounts={['agentCreditsCents']}
      />
    </>
  );
}
