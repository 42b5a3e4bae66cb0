import { Alert, Button, Flex } from 'antd';
import { useState } from 'react';
import { api, type AvailableRequest, type Workload } from '../../api/api.generated';
import { useAction } from '../../shared/actions/use-action';
import { PagedView } from '../../shared/queries/paged-view';
import { EmptyState } from '../../shared/queries/query-states';
import { usePagedList } from '../../shared/queries/use-paged-list';
import { Facts } from '../../shared/ui/facts';
import styles from './dashboard.module.css';
import { OfferDialog, OfferFacts } from './offer-dialog';
import { RequestCard } from './request-card';
import { useTexts } from './texts';

interface AvailableRequestsProps {
  workload: Workload;
  onClaimed: () => void;
}

export function AvailableRequests({ workload, onClaimed }: AvailableRequestsProps) {
  const t = useTexts();
  const list = usePagedList(api.endpoints.listAvailableRequests, {});
  const isFull = workload.inProgress >= workload.maxActiveRequests;
  return (
    <Flex vertical gap={16}>
      {isFull && <Alert showIcon role="status" type="info" title={t('pool.atCapacity')} />}
      <PagedView
        list={list}
        failureTitle={t('pool.loadFailed')}
        empty={<EmptyState text={t('pool.empty')} />}
      >
        {(offers) => (
          <ul aria-label={t('tabs.available')} className={styles.cards}>
            {offers.map((offer) => (
              <Offer key={offer.id} offer={offer} isFull={isFull} onClaimed={onClaimed} />
            ))}
          </ul>
        )}
      </PagedView>
    </Flex>
  );
}

interface OfferProps {
  offer: AvailableRequest;
  isFull: boolean;
  onClaimed: () => void;
}

function Offer({ offer, isFull, onClaimed }: OfferProps) {
  const t = useTexts();
  const [isOpen, setIsOpen] = useState(false);
  const claim = useAction(api.endpoints.claimRequest, {
    success: t('pool.claimed'),
    failureTitle: t('pool.claimFailed'),
    onSuccess: onClaimed,
  });
  const claimButton = (
    <Button
      type="primary"
      disabled={isFull}
      loading={claim.isRunning}
      onClick={() => void claim.run({ id: offer.id })}
    >
      {t('pool.claim')}
    </Button>
  );
  return (
    <RequestCard request={offer}>
      <Facts>
        <OfferFacts offer={offer} />
      </Facts>
      <div className={styles.buttons}>
        <Button onClick={() => setIsOpen(true)}>{t('viewDetails')}</Button>
        {claimButton}
      </div>
      {isOpen && (
        <OfferDialog offer={offer} footer={claimButton} onClose={() => setIsOpen(false)} />
      )}
    </RequestCard>
  );
}
