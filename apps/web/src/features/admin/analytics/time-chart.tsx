import { Collapse } from 'antd';
import type { Analytics, PeriodFigures } from '../../../api/api.generated';
import { EmptyState } from '../../../shared/queries/query-states';
import { AdminTable } from '../../../shared/ui/admin-table';
import type { RecordColumn } from '../../../shared/ui/record-cards';
import { Section } from '../../../shared/ui/section';
import { Chart } from './chart';
import { useTexts } from './texts';
import { useFigureFormats, type FigureName } from './use-figure-formats';

interface TimeChartProps {
  title: string;
  shape: 'columns' | 'stacked' | 'line';
  analytics: Analytics;
  amounts: (FigureName & `${string}Cents`)[];
}

/** Amounts through the period, with the same figures as a table on demand. */
export function TimeChart({ title, shape, analytics, amounts }: TimeChartProps) {
  const t = useTexts();
  const { figure, days, shortDate, shortFrancs } = useFigureFormats();
  const { series: steps, step } = analytics;
  if (!steps.some((figures) => amounts.some((name) => figures[name]))) {
    return (
      <Section title={title}>
        <EmptyState text={t('nothing')} />
      </Section>
    );
  }

  const columns: RecordColumn<PeriodFigures>[] = [
    { title: t('date'), card: 'title', render: days },
    ...amounts.map((name) => ({
      title: t(`figures.${name}`),
      align: 'right' as const,
      render: (figures: PeriodFigures) => figure(name, figures[name]),
    })),
  ];
  const table = (
    <AdminTable label={title} items={steps} columns={columns} keyOf={({ from }) => from} />
  );
  return (
    <Section title={title}>
      <Chart<PeriodFigures>
        title={title}
        shape={shape}
        rows={steps}
        series={amounts.map((name) => ({
          name: t(`figures.${name}`),
          of: (row) => row[name] ?? 0,
        }))}
        labelOf={days}
        tickOf={({ from }) => shortDate(from, step)}
        format={(cents) => figure('platformRevenueCents', cents)}
        formatTick={shortFrancs}
      />
      <Collapse
        ghost
        size="small"
        items={[{ key: 'table', label: t('showFigures'), children: table }]}
      />
    </Section>
  );
}
