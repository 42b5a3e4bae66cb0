import { referenceOf, shortId } from '@sanaga/domain';
import { Button, Card } from 'antd';
import { useState } from 'react';
import { api, useGetOrderQuery, type OrderDetails } from '../../../api/api.generated';
import { useAddressLines } from '../../../shared/address/address-lines';
import { ChangeAddressDialog } from '../../../shared/amendments/change-address-dialog';
import { useFormats } from '../../../shared/i18n/use-formats';
import { ParcelPanel } from '../../../shared/parcels/parcel-panel';
import { ParcelSteps } from '../../../shared/parcels/parcel-steps';
import { PriceLines } from '../../../shared/prices/price-lines';
import { Fact, Facts } from '../../../shared/ui/facts';
import { Section } from '../../../shared/ui/section';
import { RecordDialog } from '../lists/record-dialog';
import { OrderJobs } from './order-jobs';
import { SupplementCard } from './supplement-card';
import { useTexts } from './texts';

const FOR_AN_AGENT = {
  send: api.endpoints.recordParcelSent,
  arrive: api.endpoints.recordParcelArrival,
};

interface OrderDialogProps {
  id: string;
  onOpenRequest: (id: string) => void;
  onClose: () => void;
}

export function OrderDialog({ id, onOpenRequest, onClose }: OrderDialogProps) {
  const t = useTexts();
  const { francs, localize } = useFormats();
  const query = useGetOrderQuery({ id });

  function subjectOf({ requests }: OrderDetails, requestId: string | null) {
    const request = requests.find((each) => each.id === requestId);
    return request && `${localize(request.documentType).name} · ${shortId(request.id)}`;
  }

  return (
    <RecordDialog
      title={t('title', { reference: referenceOf(id) })}
      query={query}
      onClose={onClose}
    >
      {(order) => (
        <>
          <OrderFacts order={order} />
          <Section title={t('jobs')}>
            <OrderJobs order={order} onOpenRequest={onOpenRequest} />
          </Section>
          {order.parcels.map((parcel) => (
            <Card key={parcel.id} size="small">
              <ParcelPanel parcel={parcel}>
                <ParcelSteps parcel={parcel} endpoints={FOR_AN_AGENT} />
              </ParcelPanel>
            </Card>
          ))}
          {order.supplements.length > 0 && (
            <Section title={t('supplements.title')}>
              {order.supplements.map((supplement) => (
                <SupplementCard
                  key={supplement.id}
                  supplement={supplement}
                  subject={subjectOf(order, supplement.requestId)}
                />
              ))}
            </Section>
          )}
          <Section title={t('money')}>
            <PriceLines lines={order.lines} totalCents={order.totalCents} reader="admin" />
            <Facts>
              <Fact label={t('held')}>{francs(order.heldCents, 'CFA')}</Fact>
              <Fact label={t('refunded')}>
                {order.refundedCents > 0 && francs(order.refundedCents, 'CFA')}
              </Fact>
            </Facts>
          </Section>
        </>
      )}
    </RecordDialog>
  );
}

function OrderFacts({ order }: { order: OrderDetails }) {
  const t = useTexts();
  const { calendarDate, dayAndTime } = useFormats();
  const address = useAddressLines(order.address);
  const [isChanging, setIsChanging] = useState(false);
  const change = order.actions.find(
    (action) => action === 'change_address' || action === 'add_paper',
  );
  return (
    <>
      <Facts layout="grid">
        <Fact label={t('customer')}>{order.clientName}</Fact>
        <Fact label={t('stage')}>{t(`stages.${order.stage}`)}</Fact>
        <Fact label={t('placed')}>{dayAndTime(order.createdAt)}</Fact>
        <Fact label={t('expectedBy')}>{order.expectedBy && calendarDate(order.expectedBy)}</Fact>
        <Fact label={t('delivery')}>{order.address ? address : t('scanOnly')}</Fact>
      </Facts>
      {change && <Button onClick={() => setIsChanging(true)}>{t(`actions.${change}`)}</Button>}
      {isChanging && <ChangeAddressDialog order={order} onClose={() => setIsChanging(false)} />}
    </>
  );
}
