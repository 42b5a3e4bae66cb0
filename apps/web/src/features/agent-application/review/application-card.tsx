import { formatPhone } from '@sanaga/domain';
import { Button, Card, Flex, Typography } from 'antd';
import type { ApplicationSummary } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { Fact, Facts } from '../../../shared/ui/facts';
import { ApplicationTag } from '../application-tag';
import { useTexts } from '../texts';

const AREAS_SHOWN = 2;

interface ApplicationCardProps {
  application: ApplicationSummary;
  onOpen: () => void;
}

export function ApplicationCard({ application, onOpen }: ApplicationCardProps) {
  const t = useTexts();
  const { day } = useFormats();
  const { name, status, createdAt, phone, idType, coverageAreas } = application;
  const ellipsis = coverageAreas.length > AREAS_SHOWN ? '…' : '';
  return (
    <Card size="small">
      <Flex vertical gap={12}>
        <Flex justify="space-between" align="start" gap={8}>
          <Typography.Text strong style={{ minWidth: 0 }}>
            {name}
          </Typography.Text>
          <ApplicationTag status={status} />
        </Flex>
        <Facts>
          <Fact label={t('fields.appliedOn')}>{day(createdAt)}</Fact>
          <Fact label={t('fields.phone')}>{formatPhone(phone)}</Fact>
          <Fact label={t('fields.idType')}>{t(`idTypes.${idType}`)}</Fact>
          <Fact label={t('fields.coverage')}>
            {coverageAreas.slice(0, AREAS_SHOWN).join(', ') + ellipsis}
          </Fact>
        </Facts>
        <Button aria-label={t('review.openLabel', { name })} onClick={onOpen}>
          {t('review.open')}
        </Button>
      </Flex>
    </Card>
  );
}
