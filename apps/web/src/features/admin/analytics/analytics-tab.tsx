import { ANALYTICS_PERIODS, DEFAULT_PERIOD } from '@sanaga/domain';
import { Flex, Segmented, Typography } from 'antd';
import { useGetAnalyticsQuery, type AnalyticsPeriod } from '../../../api/api.generated';
import { useUrlChoice } from '../../../shared/browser/use-url-state';
import { QueryView } from '../../../shared/queries/query-view';
import { Section } from '../../../shared/ui/section';
import { WrappingTabs } from '../../../shared/ui/wrapping-tabs';
import listStyles from '../lists/lists.module.css';
import { ComparedCards } from './compared-cards';
import { AgentsView, DocumentsView } from './group-views';
import { CreditView, RevenueView } from './money-views';
import { useTexts } from './texts';
import { useFigureFormats } from './use-figure-formats';

const CARDS = [
  'platformRevenueCents',
  'netRevenueCents',
  'agentCreditsCents',
  'platformCommissionCents',
  'creditDepositsCents',
  'totalRequests',
  'completionRate',
  'approvedDeposits',
] as const;

const VIEWS = {
  documents: DocumentsView,
  agents: AgentsView,
  revenue: RevenueView,
  credit: CreditView,
};
const VIEW_NAMES = Object.keys(VIEWS) as (keyof typeof VIEWS)[];

export function AnalyticsTab() {
  const t = useTexts();
  const { days } = useFigureFormats();
  const [period = DEFAULT_PERIOD, setPeriod] = useUrlChoice('period', ANALYTICS_PERIODS);
  const [view = 'documents', setView] = useUrlChoice('view', VIEW_NAMES);
  const query = useGetAnalyticsQuery({ period });
  const View = VIEWS[view];

  return (
    <Flex vertical gap={20}>
      <div className={listStyles.choices}>
        <Segmented<AnalyticsPeriod>
          aria-label={t('period')}
          options={ANALYTICS_PERIODS.map((value) => ({ value, label: t(`periods.${value}`) }))}
          value={period}
          onChange={setPeriod}
        />
      </div>
      <QueryView query={query} failureTitle={t('failed')}>
        {(analytics) => (
          <>
            <Section title={days(analytics.current)}>
              <Typography.Text type="secondary">
                {t('comparedWith', { range: days(analytics.previous) })}
              </Typography.Text>
              <ComparedCards analytics={analytics} names={CARDS} />
            </Section>
            <WrappingTabs
              activeKey={view}
              onChange={(key) => setView(VIEW_NAMES.find((name) => name === key))}
              items={VIEW_NAMES.map((name) => ({
                key: name,
                label: t(`views.${name}`),
                children: name === view && (
                  <Flex vertical gap={28}>
                    <View analytics={analytics} />
                  </Flex>
                ),
              }))}
            />
          </>
        )}
      </QueryView>
    </Flex>
  );
}
