import { LockOutlined } from '@ant-design/icons';
import { Alert, Modal, Typography } from 'antd';
import type { ReactNode } from 'react';
import type { JobCard } from '../../../api/api.generated';
import { Fact } from '../../../shared/ui/facts';
import { Section } from '../../../shared/ui/section';
import { useJobTitle } from '../job-card';
import { useTexts } from '../texts';
import { OfferSummary } from './offer-summary';

interface OfferDialogProps {
  offer: JobCard;
  footer: ReactNode;
  onClose: () => void;
}

export function OfferDialog({ offer, footer, onClose }: OfferDialogProps) {
  const t = useTexts();
  return (
    <Modal open centered title={t('pool.details')} footer={footer} onCancel={onClose}>
      <Section title={useJobTitle(offer)}>
        <OfferSummary offer={offer}>
          <Fact label={t('notes')}>{t('pool.afterAssignment')}</Fact>
        </OfferSummary>
        <Typography.Text type="secondary">{t('pool.payoutCovers')}</Typography.Text>
        <Alert
          showIcon
          role="note"
          icon={<LockOutlined aria-hidden />}
          title={t('pool.contactLater')}
        />
      </Section>
    </Modal>
  );
}
