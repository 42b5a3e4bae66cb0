import { MAX_NOTE_LENGTH } from '@sanaga/domain';
import { Form, Input, Radio } from 'antd';
import { api, type DisputeResolution } from '../../../api/api.generated';
import { ActionDialog, type DialogControl } from '../../../shared/actions/action-dialog';
import { useAction } from '../../../shared/actions/use-action';
import { FrancsField } from '../../../shared/forms/francs-field';
import { useTexts } from './texts';
import { UnsentShipping } from './unsent-shipping';

const OUTCOMES = ['release', 'partial_refund', 'full_refund', 'redo'] as const;

interface ResolveDialogProps extends DialogControl {
  disputeId: string;
  requestId: string;
}

export function ResolveDialog({ disputeId, requestId, ...dialog }: ResolveDialogProps) {
  const t = useTexts();
  const [form] = Form.useForm<DisputeResolution>();
  const isPartial = Form.useWatch('outcome', form) === 'partial_refund';
  const resolve = useAction(api.endpoints.resolveDispute, {
    form,
    success: t('dispute.done'),
    failureTitle: t('failed'),
    onSuccess: dialog.onClose,
  });
  return (
    <ActionDialog
      {...dialog}
      title={t('dispute.resolve')}
      text={t('dispute.text')}
      confirm={t('dispute.resolve')}
      onConfirm={form.submit}
      isRunning={resolve.isRunning}
    >
      <UnsentShipping requestId={requestId} />
      <Form
        form={form}
        name="resolution"
        layout="vertical"
        onFinish={(disputeResolution) => void resolve.run({ id: disputeId, disputeResolution })}
      >
        <Form.Item name="outcome" label={t('dispute.outcome')} rules={[{ required: true }]}>
          <Radio.Group
            vertical
            options={OUTCOMES.map((value) => ({ value, label: t(`dispute.outcomes.${value}`) }))}
          />
        </Form.Item>
        {isPartial && (
          <FrancsField
            name="refundCents"
            label={t('dispute.refund')}
            rules={[{ required: true }]}
          />
        )}
        <Form.Item name="resolutionNotes" label={t('dispute.notes')}>
          <Input.TextArea rows={3} maxLength={MAX_NOTE_LENGTH} />
        </Form.Item>
      </Form>
    </ActionDialog>
  );
}
