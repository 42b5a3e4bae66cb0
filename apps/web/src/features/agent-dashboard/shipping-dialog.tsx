import { Form, Input, Radio } from 'antd';
import { api, useListCouriersQuery, type ShippingDetails } from '../../api/api.generated';
import { ActionDialog, type DialogControl } from '../../shared/actions/action-dialog';
import { useAction } from '../../shared/actions/use-action';
import { QueryView } from '../../shared/queries/query-view';
import type { RequestProps } from '../../shared/request-detail/reader';
import { useTexts } from './texts';

export function ShippingDialog({ request: { id }, ...dialog }: RequestProps & DialogControl) {
  const t = useTexts();
  const couriers = useListCouriersQuery();
  const [form] = Form.useForm<ShippingDetails>();
  const isFilled = Form.useWatch(
    ({ courierService, trackingNumber }: Partial<ShippingDetails>) =>
      Boolean(courierService && trackingNumber?.trim()),
    form,
  );
  const ship = useAction(api.endpoints.shipRequest, {
    form,
    success: t('shipping.added'),
    failureTitle: t('work.updateFailed'),
    onSuccess: dialog.onClose,
  });
  return (
    <ActionDialog
      {...dialog}
      title={t('shipping.title')}
      confirm={t('work.ship')}
      onConfirm={form.submit}
      isRunning={ship.isRunning}
      disabled={!isFilled}
    >
      <Form
        name={`shipping-${id}`}
        form={form}
        layout="vertical"
        onFinish={(shippingDetails) => void ship.run({ id, shippingDetails })}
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
                options={items.map(({ code, name }) => ({ value: code, label: name }))}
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
      </Form>
    </ActionDialog>
  );
}
