import { Card, theme } from 'antd';
import { Bar, CartesianGrid, ComposedChart, Legend, Line, Tooltip, XAxis, YAxis } from 'recharts';
import styles from './analytics.module.css';

export interface ChartSeries<Row> {
  name: string;
  of: (row: Row) => number;
}

interface ChartProps<Row> {
  title: string;
  /** A ranking runs down the page, and the others run through time. */
  shape: 'ranking' | 'columns' | 'stacked' | 'line';
  rows: Row[];
  /** One or two. */
  series: ChartSeries<Row>[];
  labelOf: (row: Row) => string;
  tickOf?: (row: Row) => string;
  format: (value: number) => string;
  formatTick?: (value: number) => string;
}

const HEIGHT_PX = 280;
const MARGIN_PX = { top: 8, right: 16 };
const RANKING_PX = { frame: 80, row: 44, names: 128, gap: 12 };

/** With the focus on it, the arrow keys read out each point. */
export function Chart<Row>({
  title,
  shape,
  rows,
  series,
  labelOf,
  format,
  ...ticks
}: ChartProps<Row>) {
  const { token } = theme.useToken();
  const isRanking = shape === 'ranking';
  const { tickOf = labelOf, formatTick = format } = ticks;
  // Positions are the categories, since two rows may have the same name.
  const points = rows.map((row, position) => ({
    position,
    values: series.map(({ of }) => of(row)),
  }));
  const named = (nameOf: (row: Row) => string) => (position: unknown) => {
    const row = rows[Number(position)];
    return row ? nameOf(row) : '';
  };

  const axis = { tickLine: false, axisLine: false, tick: { fill: token.colorTextSecondary } };
  const names = {
    ...axis,
    type: 'category',
    dataKey: 'position',
    tickFormatter: named(tickOf),
  } as const;
  const values = {
    ...axis,
    type: 'number',
    allowDecimals: false,
    niceTicks: 'snap125',
    tickFormatter: formatTick,
  } as const;
  // Recharts wraps at the axis's whole width and measures in the page's font, unless told otherwise.
  const wrappedName = {
    ...axis.tick,
    width: RANKING_PX.names - RANKING_PX.gap,
    maxLines: 3,
    style: { fontFamily: token.fontFamily, fontSize: `${token.fontSizeSM}px` },
  };
  // They differ in lightness too, so that no reader depends on hue.
  const paints = [
    { fill: token.colorPrimary, stroke: token.colorPrimary },
    { fill: token.colorWarningBorder, stroke: token.colorWarning },
  ];

  return (
    <Card size="small" className={styles.chart}>
      <ComposedChart
        responsive
        aria-label={title}
        data={points}
        layout={isRanking ? 'vertical' : 'horizontal'}
        margin={MARGIN_PX}
        stackOffset="sign"
        width="100%"
        height={isRanking ? RANKING_PX.frame + rows.length * RANKING_PX.row : HEIGHT_PX}
      >
        <CartesianGrid
          stroke={token.colorBorderSecondary}
          horizontal={!isRanking}
          vertical={isRanking}
        />
        <XAxis {...(isRanking ? values : names)} minTickGap={24} />
        <YAxis
          {...(isRanking
            ? { ...names, interval: 0, tick: wrappedName, width: RANKING_PX.names }
            : { ...values, width: 'auto' })}
        />
        <Tooltip
          isAnimationActive={false}
          cursor={{ stroke: token.colorBorder }}
          labelFormatter={named(labelOf)}
          formatter={(value) => format(Number(value))}
          itemSorter="dataKey"
          separator=" · "
          itemStyle={{ color: token.colorText }}
          contentStyle={{ background: token.colorBgElevated, borderColor: token.colorBorder }}
        />
        {series.length > 1 && (
          <Legend
            itemSorter={null}
            formatter={(name: string) => <span className={styles.legend}>{name}</span>}
          />
        )}
        {series.map(({ name }, index) => {
          const mark = {
            name,
            dataKey: `values.${index}`,
            isAnimationActive: false,
            ...paints[index],
          };
          return shape === 'line' ? (
            <Line key={name} {...mark} dot={false} strokeWidth={2} />
          ) : (
            <Bar
              key={name}
              {...mark}
              maxBarSize={isRanking ? 16 : 40}
              stackId={shape === 'stacked' ? shape : undefined}
            />
          );
        })}
      </ComposedChart>
    </Card>
  );
}
