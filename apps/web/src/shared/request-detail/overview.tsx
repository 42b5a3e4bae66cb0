import { StarFilled } from '@ant-design/icons';
import { formatPhone, outcomeOf, referenceOf } from '@sanaga/domain';
import { Alert, Flex } from 'antd';
import { useAddressLines } from '../address/address-lines';
import { useFormats } from '../i18n/use-formats';
import { Fact, Facts } from '../ui/facts';
import { Money } from '../ui/money';
import { Section } from '../ui/section';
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
  const { neededBy, payoutCents, notes, clientContact, rating, parentType, issuedOn } = request;
  const extras = request.extras.map(
    (extra) => `${extra.quantity} × ${formats.localize(extra).name}`,
  );
  const isErased = request.shippingAddress ? !request.shippingAddress.name : !request.clientName;
  const { ending, agentPay } = outcomeOf(request);
  return (
    <Flex vertical gap={28}>
      <Disputes request={request} />
      <ProgressTracker request={request} />
      <LatestNote request={request} />
      {request.shipment && (
        <Section title={t('shipment')}>
          <Shipment of={request} />
        </Section>
      )}
      <Section title={t('documentSummary')}>
        <Facts layout="grid">
          <Fact label={t('documentType')}>{formats.localize(request.documentType).name}</Fact>
          <Fact label={t('worksOn')}>{parentType && formats.localize(parentType).name}</Fact>
          <Fact label={t('holder')}>{request.holderName}</Fact>
          <Fact label={t('order')}>{referenceOf(request.orderId)}</Fact>
          <Fact label={t('town')}>{request.town}</Fact>
          <Fact label={t('service')}>{t(request.express ? 'express' : 'standard')}</Fact>
          <Fact label={t('extras')}>{extras.join('\n')}</Fact>
          <Fact label={t('issuedOn')}>{issuedOn && formats.calendarDate(issuedOn)}</Fact>
          <Fact label={t('dueDate')}>
            {!ending &&
              !request.awaitsPaper &&
              formats.calendarDate(request.estimatedCompletionDate)}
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
        {isErased && <Alert role="note" type="info" title={t('clientDeleted')} />}
        <Facts layout="grid">
          <Fact label={t('client')}>{request.clientName}</Fact>
          <Fact label={t('phone')}>{clientContact && formatPhone(clientContact.phone)}</Fact>
          <Fact label={t('delivery')}>{request.deliveryMethod === 'digital' && t('scanOnly')}</Fact>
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
