import { DISPUTE_TYPES } from '@sanaga/domain';
import { Form, Input, Radio } from 'antd';
import { api, type NewDispute } from '../../api/api.generated';
import { ActionDialog, type DialogControl } from '../actions/action-dialog';
import { useAction } from '../actions/use-action';
import type { RequestProps } from './reader';
import { useTexts } from './texts';

export function DisputeDialog({ request: { id }, ...dialog }: RequestProps & DialogControl) {
  const t = useTexts();
  const [form] = Form.useForm<NewDispute>();
  const dispute = useAction(api.endpoints.openDispute, {
    form,
    success: t('dispute.opened'),
    onSuccess() {
      form.resetFields();
      dialog.onClose();
    },
  });
  return (
    <ActionDialog
      {...dialog}
      title={t('dispute.open')}
      text={t('dispute.effect')}
      confirm={t('dispute.submit')}
      onConfirm={form.submit}
      isRunning={dispute.isRunning}
    >
      <Form
        name={`dispute-${id}`}
        form={form}
        layout="vertical"
        onFinish={(newDispute) => void dispute.run({ id, newDispute })}
      >
        <Form.Item
          name="disputeType"
          label={t('dispute.type')}
          rules={[{ required: true, message: t('dispute.typeRequired') }]}
        >
          <Radio.Group
            vertical
            options={DISPUTE_TYPES.map((value) => ({ value, label: t(`dispute.types.${value}`) }))}
          />
        </Form.Item>
        <Form.Item
          name="description"
          label={t('dispute.description')}
          rules={[{ required: true, whitespace: true }]}
        >
          <Input.TextArea rows={4} maxLength={2000} />
        </Form.Item>
      </Form>
    </ActionDialog>
  );
}
