import { Flex, Tag, Typography } from 'antd';
import type { Parcel } from '../../../api/api.generated';
import { useAddressLines } from '../../../shared/address/address-lines';
import { useFormats } from '../../../shared/i18n/use-formats';
import { Shipment } from '../../../shared/request-detail/shipment';
import { useTexts } from '../texts';
import { useDocumentName } from '../use-document-name';

const COLORS = { waiting: 'default', ready: 'processing', sent: 'processing', arrived: 'success' };

/** A hand-over between agents is only a step. The delivery has the address and the tracking. */
export function ParcelProgress({
  parcel,
  isOneOfSeveral,
}: {
  parcel: Parcel;
  isOneOfSeveral: boolean;
}) {
  const t = useTexts();
  const { day } = useFormats();
  const nameOf = useDocumentName();
  const address = useAddressLines(parcel.address);
  const { kind, status, fromTown, toTown, sentAt } = parcel;
  return (
    <li>
      <Flex justify="space-between" align="start" gap="4px 8px" wrap>
        <Typography.Text strong={kind === 'delivery'}>
          {t(`parcel.${kind}`, { from: fromTown, to: toTown ?? '' })}
        </Typography.Text>
        <Tag color={COLORS[status]}>{t(`parcel.status.${status}`)}</Tag>
      </Flex>
      {kind === 'delivery' && (
        <>
          {sentAt && (
            <Typography.Text type="secondary">
              {t('parcel.sentOn', { date: day(sentAt) })}
            </Typography.Text>
          )}
          <div style={{ whiteSpace: 'pre-line' }}>{address}</div>
          {parcel.awaitsSupplement && (
            <Typography.Text strong>{t('parcel.heldBack')}</Typography.Text>
          )}
          {isOneOfSeveral && (
            <ul className="marked">
              {parcel.papers
                .filter(({ isFollowUp }) => !isFollowUp)
                .map((paper) => (
                  <li key={paper.requestId}>{nameOf(paper)}</li>
                ))}
            </ul>
          )}
          <Shipment of={parcel} />
        </>
      )}
    </li>
  );
}
