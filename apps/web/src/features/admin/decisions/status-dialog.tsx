import { MAX_NOTE_LENGTH, REQUEST_STATUSES } from '@sanaga/domain';
import { Checkbox, Form, Input, Select } from 'antd';
import { api, type RequestDetails, type StatusOverride } from '../../../api/api.generated';
import { ActionDialog, type DialogControl } from '../../../shared/actions/action-dialog';
import { useAction } from '../../../shared/actions/use-action';
import { useSharedTexts } from '../../../shared/texts';
import { useTexts } from './texts';

const REMOVES_AGENT: unknown[] = ['pending', 'cancelled', 'rejected'];

/** The steps of the work need an agent, and the money in escrow. */
function statusesOpenTo({ status, paymentStatus, agentCode }: RequestDetails) {
  const isBeingWorked = paymentStatus === 'held' && agentCode !== null;
  return REQUEST_STATUSES.filter(
    (other) => other !== status && (isBeingWorked || REMOVES_AGENT.includes(other)),
  );
}

export function StatusDialog({ request, ...dialog }: { request: RequestDetails } & DialogControl) {
  const t = useTexts();
  const shared = useSharedTexts();
  const [form] = Form.useForm<StatusOverride>();
  const removesAgent = REMOVES_AGENT.includes(Form.useWatch('status', form));
  const override = useAction(api.endpoints.setRequestStatus, {
    form,
    success: t('updated'),
    failureTitle: t('failed'),
    onSuccess() {
      form.resetFields();
      dialog.onClose();
    },
  });
  const options = statusesOpenTo(request).map((value) => ({
    value,
    label: shared(`requestStatus.${value}`),
  }));

  return (
    <ActionDialog
      {...dialog}
      title={t('status.action')}
      text={t('status.text')}
      confirm={shared('save')}
      onConfirm={form.submit}
      isRunning={override.isRunning}
    >
      <Form
        form={form}
        name="override"
        layout="vertical"
        onFinish={(statusOverride) => void override.run({ id: request.id, statusOverride })}
      >
        <Form.Item name="status" label={t('status.status')} rules={[{ required: true }]}>
          <Select options={options} />
        </Form.Item>
        <Form.Item
          name="reason"
          label={t('status.reason')}
          rules={[{ required: true, whitespace: true }]}
        >
          <Input.TextArea rows={3} maxLength={MAX_NOTE_LENGTH} />
        </Form.Item>
        {request.agentCode && removesAgent && (
          <Form.Item name="agentAtFault" valuePropName="checked">
            <Checkbox>{t('atFault')}</Checkbox>
          </Form.Item>
        )}
      </Form>
    </ActionDialog>
  );
}
