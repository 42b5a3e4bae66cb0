import { StarFilled } from '@ant-design/icons';
import { formatPhone, outcomeOf } from '@sanaga/domain';
import { Alert, Flex } from 'antd';
import { useFormats } from '../i18n/use-formats';
import { Fact, Facts } from '../ui/facts';
import { Money } from '../ui/money';
import { Section } from '../ui/section';
import { useAddressLines } from '../address/address-lines';
import { Disputes } from './disputes';
import { LatestNote } from './latest-note';
import { ProgressTracker } from './progress-tracker';
import type { ReadRequestProps } from './reader';
import { Shipment } from './shipment';
import { useTexts } from './texts';

export function Overview({ request, reader }: ReadRequestProps) {
  const t = useTexts();
  const formats = useFormats();
  const address = useAddressLines(request.shippingAddress);
  const { neededBy, payoutCents, notes, clientContact, rating } = request;
  const { ending, agentPay } = outcomeOf(request);
  return (
    <Flex vertical gap={28}>
      <Disputes request={request} />
      <ProgressTracker request={request} />
      <LatestNote request={request} />
      {request.shipment && (
        <Section title={t('shipment')}>
          <Shipment request={request} />
        </Section>
      )}
      <Section title={t('documentSummary')}>
        <Facts layout="grid">
          <Fact label={t('documentType')}>{formats.localize(request.documentType).name}</Fact>
          <Fact label={t('town')}>{request.town}</Fact>
          <Fact label={t('service')}>{t(request.express ? 'express' : 'standard')}</Fact>
          <Fact label={t('dueDate')}>
            {!ending && formats.calendarDate(request.estimatedCompletionDate)}
          </Fact>
          <Fact label={t('neededBy')}>{neededBy && formats.calendarDate(neededBy)}</Fact>
          <Fact label={t('checkScan')}>{request.checkScan && t('yes')}</Fact>
          <Fact label={t('payout')}>
            {payoutCents !== null && agentPay !== 'none' && (
              <Money cents={payoutCents} reader={reader} />
            )}
          </Fact>
        </Facts>
      </Section>
      <Section title={t('clientInformation')}>
        {!request.shippingAddress.name && (
          <Alert role="note" type="info" title={t('clientDeleted')} />
        )}
        <Facts layout="grid">
          <Fact label={t('client')}>{request.clientName}</Fact>
          <Fact label={t('phone')}>{clientContact && formatPhone(clientContact.phone)}</Fact>
          <Fact label={t('shippingAddress')}>{address}</Fact>
        </Facts>
      </Section>
      {notes && (
        <Section title={t('clientNotes')}>
          <div style={{ whiteSpace: 'pre-line' }}>{notes}</div>
        </Section>
      )}
      {rating && (
        <Section title={t('rating')}>
          <strong>
            <StarFilled aria-hidden /> {t('stars', { stars: rating.stars })}
          </strong>
          {rating.comment && <div style={{ whiteSpace: 'pre-line' }}>{rating.comment}</div>}
        </Section>
      )}
    </Flex>
  );
}
