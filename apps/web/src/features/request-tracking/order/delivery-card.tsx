import { Button, Card, Flex } from 'antd';
import { useState } from 'react';
import { api } from '../../../api/api.generated';
import { ConfirmedButton } from '../../../shared/actions/confirmed-button';
import { useAction } from '../../../shared/actions/use-action';
import { ChangeAddressDialog } from '../../../shared/amendments/change-address-dialog';
import { useTexts as useAmendmentTexts } from '../../../shared/amendments/texts';
import { Section } from '../../../shared/ui/section';
import styles from '../request-page.module.css';
import { showSupplement } from '../steps/supplements';
import { useTexts } from '../texts';
import type { OrderProps } from './order-props';
import { ParcelProgress } from './parcel-progress';

function ShipReadyNow({ order: { id } }: OrderProps) {
  const t = useTexts();
  const ship = useAction(api.endpoints.shipReadyNow, { onSuccess: showSupplement });
  return (
    <ConfirmedButton
      question={t('delivery.shipReady')}
      text={t('delivery.shipReadyText')}
      confirm={t('delivery.seePrice')}
      isRunning={ship.isRunning}
      onConfirm={() => ship.run({ id })}
    >
      {t('delivery.shipReady')}
    </ConfirmedButton>
  );
}

export function DeliveryCard({ order }: OrderProps) {
  const t = useTexts();
  const names = useAmendmentTexts();
  const [isReaddressing, setIsReaddressing] = useState(false);
  const { address, actions, parcels, supplements } = order;
  const handOvers = parcels.filter(({ kind }) => kind === 'hand_over');
  const deliveries = parcels.filter(({ kind }) => kind === 'delivery');
  const isSplitDue = supplements.some(
    ({ kind, status }) => kind === 'second_parcel' && status === 'due',
  );
  if (address && parcels.length === 0) return null;
  return (
    <Card>
      <Section title={t('delivery.title')}>
        {!address && <div>{t('delivery.scanOnly')}</div>}
        {parcels.length > 0 && (
          <ol className={styles.records}>
            {[...handOvers, ...deliveries].map((parcel) => (
              <ParcelProgress
                key={parcel.id}
                parcel={parcel}
                isOneOfSeveral={deliveries.length > 1}
              />
            ))}
          </ol>
        )}
        <Flex gap={8} wrap>
          {actions.includes(address ? 'change_address' : 'add_paper') && (
            <Button onClick={() => setIsReaddressing(true)}>
              {names(address ? 'address.title' : 'address.addPaper')}
            </Button>
          )}
          {actions.includes('ship_ready_now') && !isSplitDue && <ShipReadyNow order={order} />}
        </Flex>
      </Section>
      {isReaddressing && (
        <ChangeAddressDialog
          order={order}
          onBilled={showSupplement}
          onClose={() => setIsReaddressing(false)}
        />
      )}
    </Card>
  );
}
