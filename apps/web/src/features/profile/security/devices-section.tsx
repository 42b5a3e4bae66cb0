import { Button, Tag } from 'antd';
import { api, type SignedInDevice } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { useFormats } from '../../../shared/i18n/use-formats';
import { PagedView } from '../../../shared/queries/paged-view';
import { usePagedList } from '../../../shared/queries/use-paged-list';
import { Row } from '../row';
import { Section } from '../section';
import { useTexts } from '../texts';

export function DevicesSection() {
  const t = useTexts();
  const devices = usePagedList(api.endpoints.listDevices, {});
  const signOutOthers = useAction(api.endpoints.signOutOtherDevices, {
    success: t('devices.othersSignedOut'),
  });
  return (
    <Section title={t('devices.title')} hint={t('devices.hint')}>
      <PagedView list={devices} empty={null}>
        {(items) => (
          <ul>
            {items.map((device) => (
              <DeviceRow key={device.id} device={device} />
            ))}
          </ul>
        )}
      </PagedView>
      {devices.items?.some(({ isCurrent }) => !isCurrent) && (
        <Button
          danger
          loading={signOutOthers.isRunning}
          onClick={() => void signOutOthers.run()}
          style={{ marginTop: 12 }}
        >
          {t('devices.signOutOthers')}
        </Button>
      )}
    </Section>
  );
}

function DeviceRow({
  device: { id, device, ipAddress, lastActiveAt, isCurrent },
}: {
  device: SignedInDevice;
}) {
  const t = useTexts();
  const date = useFormats().dayAndTime(lastActiveAt);
  const signOut = useAction(api.endpoints.signOutDevice, { success: t('devices.signedOut') });
  return (
    <Row
      title={device ?? t('devices.unknown')}
      detail={t('devices.lastActive', { date, ipAddress })}
    >
      {isCurrent ? (
        <Tag color="success">{t('devices.current')}</Tag>
      ) : (
        <Button loading={signOut.isRunning} onClick={() => void signOut.run({ id })}>
          {t('devices.signOut')}
        </Button>
      )}
    </Row>
  );
}
