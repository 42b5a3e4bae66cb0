import { Flex } from 'antd';
import type { PriceLine } from '../../api/api.generated';
import { useFormats } from '../i18n/use-formats';
import { useSharedTexts } from '../texts';
import { Money } from '../ui/money';
import styles from './prices.module.css';
import { useTexts } from './texts';

interface PriceLinesProps {
  lines: PriceLine[];
  totalCents: number;
  /** "Total" by default. */
  totalLabel?: string;
  reader?: 'customer' | 'admin';
}

/** Every line of an order's price. What belongs to a document is indented under it. */
export function PriceLines({ lines, totalCents, totalLabel, reader }: PriceLinesProps) {
  const t = useTexts();
  const shared = useSharedTexts();
  const { francs, localize } = useFormats();

  function labelOf({ kind, item, town, quantity }: PriceLine): string {
    const name = item ? localize(item).name : '';
    if (kind === 'document' || kind === 'follow_up') return [name, town].filter(Boolean).join(', ');
    if (kind === 'extra') return quantity > 1 ? `${name} × ${quantity}` : name;
    if (kind === 'hand_over' && town) return t('handOverFrom', { town });
    return t(`kinds.${kind}`);
  }

  return (
    <div>
      <dl className={styles.lines}>
        {lines.map((line, index) => (
          <div key={index} data-part={line.document !== null && line.kind !== 'document'}>
            <dt>{labelOf(line)}</dt>
            <dd>
              {line.amountCents === 0
                ? shared('free')
                : francs(line.amountCents, reader === 'admin' ? 'CFA' : 'XAF')}
            </dd>
          </div>
        ))}
      </dl>
      <Flex justify="space-between" wrap className={styles.total}>
        <span>{totalLabel ?? t('total')}</span>
        <Money cents={totalCents} reader={reader} />
      </Flex>
    </div>
  );
}
