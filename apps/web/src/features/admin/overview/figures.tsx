import type { AdminOverview } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { Section } from '../../../shared/ui/section';
import { useTexts } from '../texts';
import { FigureCard, type Figure } from './figure-card';
import styles from './overview.module.css';

const MONEY_FIGURES = [
  'platformRevenue',
  'netRevenue',
  'actualEarnings',
  'commissionEarned',
  'assignmentRevenue',
  'completionRevenue',
  'creditFloat',
  'agentCredits',
] as const;

function FigureGrid({ title, figures }: { title: string; figures: Figure[] }) {
  return (
    <Section title={title}>
      <div className={styles.figures}>
        <ul>
          {figures.map((figure) => (
            <FigureCard key={figure.name} {...figure} />
          ))}
        </ul>
      </div>
    </Section>
  );
}

export function MoneyFigures({ overview }: { overview: AdminOverview }) {
  const t = useTexts();
  const { francs } = useFormats();
  const figures = MONEY_FIGURES.map((figure) => ({
    name: t(`figures.${figure}`),
    formula: t(`formulas.${figure}`),
    value: francs(overview[`${figure}Cents`], 'CFA'),
  }));
  return <FigureGrid title={t('overview.money')} figures={figures} />;
}

export function ActivityFigures({ overview }: { overview: AdminOverview }) {
  const t = useTexts();
  const { francs, number } = useFormats();
  const { totalUsers, unverifiedUsers, lowBalanceCents } = overview;
  const percent = number(1 - unverifiedUsers / Math.max(totalUsers, 1), { style: 'percent' });

  const counts = {
    totalUsers: { to: '?tab=users' },
    unverifiedUsers: {
      to: '?tab=users&group=unverified',
      note: t('overview.verifiedShare', { percent }),
    },
    activeAgents: { to: '?tab=users&group=agents' },
    lowBalanceAgents: { note: t('overview.under', { amount: francs(lowBalanceCents, 'CFA') }) },
    pendingRequests: { to: '?tab=requests&status=pending' },
    deliveredRequests: { to: '?tab=requests&status=delivered' },
    pendingDeposits: { to: '?tab=credits&kind=deposits&status=pending' },
    pendingApplications: { to: '/admin/agent-applications' },
    activeDisputes: {},
  };
  const figures = (Object.keys(counts) as (keyof typeof counts)[]).map((count) => ({
    name: t(`overview.${count}`),
    value: number(overview[count]),
    ...counts[count],
  }));
  return <FigureGrid title={t('overview.activity')} figures={figures} />;
}
