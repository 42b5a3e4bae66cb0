import type { Quote } from '@sanaga/domain';
import { Flex } from 'antd';
import { useFormats } from '../../shared/i18n/use-formats';
import { useSharedTexts } from '../../shared/texts';
import { Fact, Facts } from '../../shared/ui/facts';
import { Money } from '../../shared/ui/money';
import styles from './ordering.module.css';
import { useTexts } from './texts';

/** Shipping and the total are unknown until a country is chosen. */
type Prices = Pick<Quote, 'priceCents' | 'expressCents'> & Partial<Quote>;

export function PriceLines({ prices }: { prices: Prices }) {
  const t = useTexts();
  const shared = useSharedTexts();
  const { francs } = useFormats();
  const { priceCents, expressCents, shippingCents, totalCents } = prices;
  const amount = (cents: number) => (cents === 0 ? shared('free') : francs(cents));
  return (
    <div>
      <Facts>
        <Fact label={t('price.document')}>{amount(priceCents)}</Fact>
        <Fact label={t('price.express')}>{expressCents > 0 && amount(expressCents)}</Fact>
        <Fact label={t('price.shipping')}>
          {shippingCents === undefined ? t('price.needsCountry') : amount(shippingCents)}
        </Fact>
      </Facts>
      {totalCents !== undefined && (
        <Flex justify="space-between" gap={16} className={styles.total}>
          <span>{t('price.total')}</span>
          <Money cents={totalCents} />
        </Flex>
      )}
    </div>
  );
}
