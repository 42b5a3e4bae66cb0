import { Money } from '../../../shared/ui/money';
import styles from '../ordering.module.css';
import { useTexts } from '../texts';
import type { Price } from './use-quote';

export function RunningTotal({ price: { state, totalCents } }: { price: Price }) {
  const t = useTexts();
  return (
    <div role="status" aria-label={t('total.label')} className={styles.total} data-state={state}>
      <small>{t(`total.${state}`)}</small>
      <Money cents={totalCents} />
    </div>
  );
}
