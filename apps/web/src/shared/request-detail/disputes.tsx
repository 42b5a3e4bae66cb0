import { Alert, Card, Flex, Tag, Typography } from 'antd';
import type { Dispute, DisputeStatus } from '../../api/api.generated';
import { useFormats } from '../i18n/use-formats';
import { Section } from '../ui/section';
import { Quotation } from './notes/quotation';
import type { RequestProps } from './reader';
import { useTexts } from './texts';

const COLORS: Record<DisputeStatus, string> = {
  pending: 'warning',
  investigating: 'processing',
  resolved: 'success',
  closed: 'default',
};

export function Disputes({ request: { disputes } }: RequestProps) {
  const t = useTexts();
  if (disputes.length === 0) return null;
  return (
    <Section title={t('dispute.title')}>
      {disputes.toReversed().map((dispute) => (
        <DisputeCard key={dispute.id} dispute={dispute} />
      ))}
    </Section>
  );
}

export function DisputeStatusTag({ status }: { status: DisputeStatus }) {
  const t = useTexts();
  return <Tag color={COLORS[status]}>{t(`dispute.statuses.${status}`)}</Tag>;
}

export function DisputeCard({ dispute }: { dispute: Dispute }) {
  const t = useTexts();
  const formats = useFormats();
  return (
    <Card size="small">
      <Flex vertical gap={8}>
        <Flex justify="space-between" align="start" gap={8} wrap>
          <Typography.Text strong>{t(`dispute.types.${dispute.disputeType}`)}</Typography.Text>
          <DisputeStatusTag status={dispute.status} />
        </Flex>
        <Typography.Text type="secondary">
          {t(`parties.${dispute.openedBy}`)} · {formats.dayAndTime(dispute.createdAt)}
        </Typography.Text>
        <Quotation note={{ body: dispute.description, files: dispute.evidence }} />
        {dispute.outcome && (
          <Alert
            role="status"
            type="success"
            title={t(`dispute.outcomes.${dispute.outcome}`)}
            description={dispute.resolutionNotes}
            styles={{ title: { fontSize: 'inherit' } }}
            style={{ padding: '8px 12px', whiteSpace: 'pre-line' }}
          />
        )}
      </Flex>
    </Card>
  );
}
