import type { DocumentType } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import { Money } from '../../shared/ui/money';
import { Band } from './band';
import styles from './landing.module.css';
import { useTexts } from './texts';

export function Prices({ types }: { types: DocumentType[] }) {
  const t = useTexts();
  const { localize } = useFormats();
  if (types.length === 0) return null;
  return (
    <Band title={t('prices.title')} text={t('prices.text')} raised>
      <ul className={styles.grid}>
        {types.map(localize).map(({ id, name, priceCents, processingDays }) => (
          <li key={id} className={styles.tile}>
            <h3>{name}</h3>
            <p>{t('prices.days', { count: processingDays })}</p>
            <div className={styles.price}>
              <Money cents={priceCents} />
            </div>
          </li>
        ))}
      </ul>
    </Band>
  );
}
