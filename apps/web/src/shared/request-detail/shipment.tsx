import { ExportOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import type { Parcel } from '../../api/api.generated';
import { CopyButton } from '../ui/copy-button';
import { Fact, Facts } from '../ui/facts';
import { useTexts } from './texts';
import { useCourierName } from './use-courier-name';

type Tracked = Pick<Parcel, 'shipment' | 'trackingNumber'>;

/** The courier and the tracking number, of a request or of a parcel. */
export function Shipment({ of: { shipment, trackingNumber } }: { of: Tracked }) {
  const t = useTexts();
  const nameOf = useCourierName();
  if (!shipment || !trackingNumber) return null;
  return (
    <Flex vertical gap={12}>
      <Facts>
        <Fact label={t('courier')}>{nameOf(shipment.courierName)}</Fact>
        <Fact label={t('trackingNumber')}>
          {trackingNumber}
          <CopyButton
            text={trackingNumber}
            label={t('copyTrackingNumber')}
            type="text"
            size="small"
          />
        </Fact>
      </Facts>
      {shipment.trackingUrl && (
        <Button
          href={shipment.trackingUrl}
          target="_blank"
          rel="noreferrer"
          icon={<ExportOutlined aria-hidden />}
        >
          {t('track', { courier: nameOf(shipment.courierName) })}
        </Button>
      )}
    </Flex>
  );
}
