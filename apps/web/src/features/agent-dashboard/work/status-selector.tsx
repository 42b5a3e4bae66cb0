import { DownOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { api, type Parcel } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { useDialogs } from '../../../shared/actions/use-dialogs';
import { ShippingDialog } from '../../../shared/parcels/shipping-dialog';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { ButtonMenu } from '../../../shared/ui/button-menu';
import { useTexts } from '../texts';
import { CertifyDialog } from './certify-dialog';

export interface WorkProps extends RequestProps {
  /** The parcel that carries this document alone. A shared parcel has its own buttons. */
  ownParcel?: Parcel;
}

/** Offers only the next step. It takes two taps, because no step can be undone. */
export function StatusSelector({ request, ownParcel }: WorkProps) {
  const t = useTexts();
  const dialogs = useDialogs<'certify' | 'ship'>();
  const advance = useAction(api.endpoints.advanceRequest, {
    success: t('work.updated'),
    failureTitle: t('work.updateFailed'),
  });
  const moveTo = (status: 'processing' | 'delivered') => () =>
    void advance.run({ id: request.id, nextStatus: { status } });
  const steps = [
    { action: 'start_processing', take: moveTo('processing') },
    { action: 'certify', take: () => dialogs.open('certify') },
    { action: 'ship', take: ownParcel && (() => dialogs.open('ship')) },
    { action: 'mark_delivered', take: ownParcel && moveTo('delivered') },
  ] as const;
  const step = steps.find(({ action }) => request.actions.includes(action));
  return (
    <>
      {step?.take && (
        <ButtonMenu
          menu={{
            items: [
              { key: step.action, label: t(`work.${step.action}`), style: { paddingBlock: 10 } },
            ],
            onClick: step.take,
          }}
        >
          <Button
            type="primary"
            icon={<DownOutlined aria-hidden />}
            iconPlacement="end"
            loading={advance.isRunning}
          >
            {t('work.update')}
          </Button>
        </ButtonMenu>
      )}
      <CertifyDialog request={request} {...dialogs.control('certify')} />
      {ownParcel && (
        <ShippingDialog
          parcel={ownParcel}
          step="send"
          endpoint={api.endpoints.sendParcel}
          {...dialogs.control('ship')}
        />
      )}
    </>
  );
}
