import { Form, Input, Radio } from 'antd';
import { api, useListCouriersQuery, type ShippingDetails } from '../../api/api.generated';
import { ActionDialog, type DialogControl } from '../../shared/actions/action-dialog';
import { useAction } from '../../shared/actions/use-action';
import { DraftForm } from '../../shared/forms/draft-form';
import { QueryView } from '../../shared/queries/query-view';
import type { RequestProps } from '../../shared/request-detail/reader';
import { useCourierName } from '../../shared/request-detail/use-courier-name';
import { useTexts } from './texts';

interface ShippingDialogProps extends RequestProps, DialogControl {
  isCorrection?: boolean;
}

export function ShippingDialog({ request, isCorrection, ...dialog }: ShippingDialogProps) {
  const { id, courierService, trackingNumber } = request;
  const t = useTexts();
  const nameOf = useCourierName();
  const couriers = useListCouriersQuery();
  const [form] = Form.useForm<ShippingDetails>();
  const isFilled = Form.useWatch(
    (typed: Partial<ShippingDetails>) =>
      Boolean(typed.courierService && typed.trackingNumber?.trim()),
    form,
  );
  const ship = useAction(api.endpoints[isCorrection ? 'correctShipping' : 'shipRequest'], {
    form,
    success: t(isCorrection ? 'correct_shipping.sent' : 'shipping.added'),
    failureTitle: t('work.updateFailed'),
    onSuccess: dialog.onClose,
  });
  return (
    <ActionDialog
      {...dialog}
      title={t('shipping.title')}
      confirm={t(isCorrection ? 'correct_shipping.send' : 'work.ship')}
      onConfirm={form.submit}
      isRunning={ship.isRunning}
      disabled={!isFilled}
    >
      <DraftForm
        name={`${isCorrection ? 'correct-shipping' : 'shipping'}-${id}`}
        form={form}
        initialValues={courierService && trackingNumber ? { courierService, trackingNumber } : {}}
        onSend={(shippingDetails, keyed) => ship.run({ id, shippingDetails, ...keyed })}
      >
        <QueryView query={couriers}>
          {({ items }) => (
            <Form.Item
              name="courierService"
              label={t('shipping.courier')}
              rules={[{ required: true }]}
            >
              <Radio.Group
                vertical
                options={items.map(({ code, name }) => ({ value: code, label: nameOf(name) }))}
              />
            </Form.Item>
          )}
        </QueryView>
        <Form.Item
          name="trackingNumber"
          label={t('shipping.trackingNumber')}
          rules={[{ required: true, whitespace: true }]}
        >
          <Input maxLength={60} autoComplete="off" autoCapitalize="characters" />
        </Form.Item>
      </DraftForm>
    </ActionDialog>
  );
}
