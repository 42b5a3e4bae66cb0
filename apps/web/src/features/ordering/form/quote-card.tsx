import { estimateDelivery } from '@sanaga/domain';
import { Card, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useGetAdvertisedTermsQuery, type DocumentType } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { Fact, Facts } from '../../../shared/ui/facts';
import { EscrowPromise } from '../escrow-promise';
import { PriceLines } from '../price-lines';
import { useTexts } from '../texts';
import { useQuote } from './use-quote';

export function QuoteCard({ type, children }: { type: DocumentType; children: ReactNode }) {
  const t = useTexts();
  const { calendarDate } = useFormats();
  const { data: terms } = useGetAdvertisedTermsQuery();
  const { now, prices, delays, hasZone } = useQuote(type);
  const { scanDate, arrivalDate } = estimateDelivery(now, delays);
  return (
    <Card title={t('quote.title')} role="region" aria-label={t('quote.title')}>
      <Flex vertical gap={16}>
        <PriceLines prices={prices} />
        <Facts>
          <Fact label={t('quote.processingTime')}>
            {terms && t('quote.startsWithin', { count: terms.startTargetHours })}
          </Fact>
          <Fact label={t('quote.autoApproval')}>
            {t(type.autoApproveEnabled ? 'quote.yes' : 'quote.no')}
          </Fact>
          <Fact label={t('quote.scanDate')}>{calendarDate(scanDate)}</Fact>
          <Fact label={t('quote.arrivalDate')}>{hasZone && calendarDate(arrivalDate)}</Fact>
        </Facts>
        <EscrowPromise />
        {children}
      </Flex>
    </Card>
  );
}
