import type { AgentFigures, DocumentTypeFigures, TownFigures } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { EmptyState } from '../../../shared/queries/query-states';
import { AdminTable } from '../../../shared/ui/admin-table';
import type { RecordColumn } from '../../../shared/ui/record-cards';
import { Section } from '../../../shared/ui/section';
import { Unbroken } from '../lists/cells';
import { Chart, type ChartSeries } from './chart';
import { useTexts } from './texts';
import { useFigureFormats } from './use-figure-formats';

interface RankingProps<Group> {
  title: string;
  groups: Group[];
  keyOf: (group: Group) => string;
  nameOf: (group: Group) => string;
  /** What the groups are ranked by, if it is not their deliveries. */
  rankedBy?: ChartSeries<Group>;
  /** Come before the figures that every group has. */
  columns: RecordColumn<Group>[];
}

export function Ranking<Group extends AgentFigures | DocumentTypeFigures | TownFigures>(
  props: RankingProps<Group>,
) {
  const { title, groups, keyOf, nameOf, rankedBy } = props;
  const t = useTexts();
  const { francs, number } = useFormats();
  const { duration } = useFigureFormats();
  const delivered = { name: t('groups.delivered'), of: (group: Group) => group.deliveredRequests };
  const counts = rankedBy ? [rankedBy, delivered] : [delivered];
  const column = (name: string, of: (group: Group) => string): RecordColumn<Group> => ({
    title: name,
    align: 'right',
    render: (group) => <Unbroken>{of(group)}</Unbroken>,
  });
  const columns = [
    ...props.columns,
    ...counts.map(({ name, of }) => column(name, (group) => number(of(group)))),
    column(t('groups.revenue'), (group) => francs(group.completionRevenueCents, 'CFA')),
    column(t('groups.timeToClaim'), (group) => duration(group.secondsToClaim)),
    column(t('groups.timeToDeliver'), (group) => duration(group.secondsToDeliver)),
  ];

  return (
    <Section title={title}>
      {groups.length === 0 ? (
        <EmptyState text={t('nothing')} />
      ) : (
        <>
          <Chart
            title={title}
            shape="ranking"
            rows={groups}
            series={counts}
            labelOf={nameOf}
            format={(count) => number(count)}
          />
          <AdminTable label={title} items={groups} columns={columns} keyOf={keyOf} />
        </>
      )}
    </Section>
  );
}
