import { LockOutlined } from '@ant-design/icons';
import { Alert, Flex, Modal, Typography } from 'antd';
import type { ReactNode } from 'react';
import type { AvailableRequest } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import { RequestTags } from '../../shared/request-detail/request-tags';
import { Fact, Facts } from '../../shared/ui/facts';
import { useTexts } from './texts';

export function OfferFacts({ offer }: { offer: AvailableRequest }) {
  const t = useTexts();
  const formats = useFormats();
  return (
    <>
      <Fact label={t('town')}>{offer.town}</Fact>
      <Fact label={t('client')}>{offer.clientName}</Fact>
      <Fact label={t('requested')}>{formats.day(offer.createdAt)}</Fact>
      <Fact label={t('dueDate')}>{formats.calendarDate(offer.estimatedCompletionDate)}</Fact>
      <Fact label={t('payout')}>
        <strong>{formats.francs(offer.payoutCents, 'CFA')}</strong>
      </Fact>
      <Fact label={t('fee')}>{formats.francs(offer.feeCents, 'CFA')}</Fact>
    </>
  );
}

interface OfferDialogProps {
  offer: AvailableRequest;
  footer: ReactNode;
  onClose: () => void;
}

/** All that an agent may know before claiming. */
export function OfferDialog({ offer, footer, onClose }: OfferDialogProps) {
  const t = useTexts();
  const formats = useFormats();
  return (
    <Modal open centered title={t('pool.details')} footer={footer} onCancel={onClose}>
      <Flex vertical gap={16}>
        <Facts>
          <Fact label={t('documentType')}>{formats.localize(offer.documentType).name}</Fact>
          <Fact label={t('status')}>
            <Flex justify="end">
              <RequestTags request={offer} />
            </Flex>
          </Fact>
          <OfferFacts offer={offer} />
          <Fact label={t('notes')}>{t('pool.afterAssignment')}</Fact>
        </Facts>
        <Typography.Text type="secondary">{t('pool.payoutCovers')}</Typography.Text>
        <Alert
          showIcon
          role="note"
          icon={<LockOutlined aria-hidden />}
          title={t('pool.contactLater')}
        />
      </Flex>
    </Modal>
  );
}
