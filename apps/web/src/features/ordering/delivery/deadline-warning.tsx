import { skipToken } from '@reduxjs/toolkit/query';
import { isCalendarDate, isDeadlineAtRisk } from '@sanaga/domain';
import { Alert, Button, Flex } from 'antd';
import { useGetQuoteQuery } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { toQuoteQuery } from '../order/new-order';
import { withItems } from '../order/order-values';
import styles from '../ordering.module.css';
import type { Price } from '../quote/use-quote';
import type { StepProps } from '../steps/step-props';
import { useTexts } from '../texts';

export function DeadlineWarning({ order, types, price, onChange }: StepProps & { price: Price }) {
  const t = useTexts();
  const { calendarDate, francs } = useFormats();
  const { neededBy = '', delivery } = order;
  const { expectedBy, state } = price;
  const isAtRisk =
    expectedBy !== undefined && isCalendarDate(neededBy) && isDeadlineAtRisk(neededBy, expectedBy);
  const hurried = withItems(order, () => ({ express: true }));
  const quoteQuery = isAtRisk && toQuoteQuery({ order: hurried, types });
  const { currentData: express } = useGetQuoteQuery(quoteQuery ? { quoteQuery } : skipToken);
  if (!isAtRisk || state !== 'quoted') return null;

  const expressHelps = express && !isDeadlineAtRisk(neededBy, express.expectedBy);
  const sentences = [t('deadline.estimate', { date: calendarDate(expectedBy) })];
  if (expressHelps) sentences.push(t('deadline.tryExpress'));
  else if (express && delivery.method === 'courier') sentences.push(t('deadline.askForScan'));
  return (
    <Alert
      type="warning"
      showIcon
      title={t('deadline.title')}
      description={
        <Flex vertical align="start" gap={8}>
          {sentences.join(' ')}
          {expressHelps && (
            <Button className={styles.offer} onClick={() => onChange(hurried)}>
              {t('deadline.addExpress', { price: francs(express.totalCents - price.totalCents) })}
            </Button>
          )}
        </Flex>
      }
    />
  );
}
