import { DownOutlined, UploadOutlined } from '@ant-design/icons';
import { Alert, Button, Dropdown } from 'antd';
import { useGetRequestQuery, type RequestDetails } from '../../api/api.generated';
import { useDialogs } from '../../shared/actions/use-dialogs';
import { QueryView } from '../../shared/queries/query-view';
import { DisputeDialog } from '../../shared/request-detail/dispute-dialog';
import { digitalCopiesOf } from '../../shared/request-detail/documents';
import type { RequestProps } from '../../shared/request-detail/reader';
import { Shipment } from '../../shared/request-detail/shipment';
import { Fact, Facts } from '../../shared/ui/facts';
import styles from './dashboard.module.css';
import { DigitalCopyDialog } from './digital-copy-dialog';
import { ShippingDialog } from './shipping-dialog';
import { StatusSelector } from './status-selector';
import { useTexts } from './texts';

/** Loads an open assignment whole, so that its details can still be read once the signal is lost. */
export function Workbench({ id }: { id: string }) {
  const query = useGetRequestQuery({ id });
  return <QueryView query={query}>{(request) => <Tools request={request} />}</QueryView>;
}

/** Why the next step is not on offer. */
function hintFor({ status, actions, isDisputed }: RequestDetails) {
  if (isDisputed) return 'frozen';
  if (status === 'processing' && !actions.includes('certify')) return 'needsCopy';
  if (status === 'certified' && !actions.includes('ship')) return 'awaitsScanCheck';
  return status === 'delivered' ? 'awaitsReceipt' : undefined;
}

function Tools({ request }: RequestProps) {
  const t = useTexts();
  const dialogs = useDialogs<'copy' | 'shipping' | 'dispute'>();
  const { actions } = request;
  const hint = hintFor(request);
  const copyCount = digitalCopiesOf(request).length;
  return (
    <>
      {copyCount > 0 && (
        <Facts>
          <Fact label={t('copy.count')}>{copyCount}</Fact>
        </Facts>
      )}
      <Shipment request={request} />
      {hint && <Alert role="status" title={t(`work.${hint}`)} />}
      <div className={styles.buttons}>
        <StatusSelector request={request} onShip={() => dialogs.open('shipping')} />
        {actions.includes('add_digital_copy') && (
          <Button
            type={actions.includes('certify') ? 'default' : 'primary'}
            icon={<UploadOutlined aria-hidden />}
            onClick={() => dialogs.open('copy')}
          >
            {t('copy.upload')}
          </Button>
        )}
        {actions.includes('open_dispute') && (
          <Dropdown
            trigger={['click']}
            menu={{
              items: [{ key: 'dispute', label: t('work.openDispute') }],
              onClick: () => dialogs.open('dispute'),
            }}
          >
            <Button icon={<DownOutlined aria-hidden />} iconPlacement="end">
              {t('work.more')}
            </Button>
          </Dropdown>
        )}
      </div>
      <DigitalCopyDialog request={request} {...dialogs.control('copy')} />
      <ShippingDialog request={request} {...dialogs.control('shipping')} />
      <DisputeDialog request={request} {...dialogs.control('dispute')} />
    </>
  );
}
