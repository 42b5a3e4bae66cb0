import { Typography } from 'antd';
import type { Analytics } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { FigureCard } from '../overview/figure-card';
import overviewStyles from '../overview/overview.module.css';
import styles from './analytics.module.css';
import { useTexts } from './texts';
import { useFigureFormats, type FigureName } from './use-figure-formats';

/** For these, more is no good news. */
const UNCOLOURED: FigureName[] = ['refundedCents', 'returnedFeesCents', 'feePerDeliveryCents'];

function Change({ analytics, name }: { analytics: Analytics; name: FigureName }) {
  const t = useTexts();
  const { number } = useFormats();
  const [now, before] = [analytics.current[name], analytics.previous[name]];
  const isRate = name === 'completionRate';
  if (now === null || before === null || now === before || (before === 0 && !isRate)) return null;

  const signed = { signDisplay: 'always', maximumFractionDigits: 1 } as const;
  const tone = now > before ? 'success' : 'danger';
  return (
    <Typography.Text className={styles.change} type={UNCOLOURED.includes(name) ? undefined : tone}>
      {isRate
        ? t('points', { points: number(100 * (now - before), signed) })
        : number((now - before) / Math.abs(before), { ...signed, style: 'percent' })}{' '}
    </Typography.Text>
  );
}

interface ComparedCardsProps {
  analytics: Analytics;
  names: readonly FigureName[];
}

export function ComparedCards({ analytics, names }: ComparedCardsProps) {
  const t = useTexts();
  const { figure } = useFigureFormats();
  const { current, previous } = analytics;
  const earnings = figure('actualEarningsCents', current.actualEarningsCents);
  return (
    <div className={overviewStyles.figures}>
      <ul>
        {names.map((name) => (
          <FigureCard
            key={name}
            name={t(`figures.${name}`)}
            formula={t(`formulas.${name}`)}
            value={figure(name, current[name])}
            note={
              <>
                <Change analytics={analytics} name={name} />
                {t('before', { value: figure(name, previous[name]) })}
                {name === 'netRevenueCents' && (
                  <span className={styles.aside}>{t('actualEarnings', { amount: earnings })}</span>
                )}
              </>
            }
          />
        ))}
      </ul>
    </div>
  );
}
