import { outcomeOf, shortId } from '@sanaga/domain';
import { Card, Divider } from 'antd';
import type { RequestDetails } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { Fact, Facts } from '../../../shared/ui/facts';
import { RequestStatusTag } from '../../../shared/ui/status-tags';
import { PriceLines } from '../price-lines';
import { useTexts } from '../texts';

export function OrderSummary({ request }: { request: RequestDetails }) {
  const t = useTexts();
  const { localize, day, calendarDate } = useFormats();
  const { status, ending } = outcomeOf(request);
  return (
    <Card title={t('summary.title')} role="region" aria-label={t('summary.title')}>
      <Facts>
        <Fact label={t('summary.id')}>{`#${shortId(request.id)}`}</Fact>
        <Fact label={t('summary.status')}>
          <RequestStatusTag status={status} />
        </Fact>
        <Fact label={t('summary.type')}>{localize(request.documentType).name}</Fact>
        <Fact label={t('summary.submitted')}>{day(request.createdAt)}</Fact>
        <Fact label={t('summary.estimate')}>
          {!ending && calendarDate(request.estimatedCompletionDate)}
        </Fact>
        <Fact label={t('summary.notes')}>{request.notes}</Fact>
      </Facts>
      <Divider style={{ marginBlock: 16 }} />
      <PriceLines prices={request} />
    </Card>
  );
}
