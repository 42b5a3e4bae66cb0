import { Button, Form, Input, Radio } from 'antd';
import { api, type Dispute, type DisputeResolution } from '../../../api/api.generated';
import { ActionDialog } from '../../../shared/actions/action-dialog';
import { useAction } from '../../../shared/actions/use-action';
import { useDialogs } from '../../../shared/actions/use-dialogs';
import { FrancsField } from '../../../shared/forms/francs-field';
import { useTexts } from './texts';

const OUTCOMES = ['release', 'partial_refund', 'full_refund', 'redo'] as const;

export function DisputeDecisions({ dispute: { id, status } }: { dispute: Dispute }) {
  const t = useTexts();
  const dialogs = useDialogs<'resolve'>();
  const [form] = Form.useForm<DisputeResolution>();
  const isPartial = Form.useWatch('outcome', form) === 'partial_refund';
  const toasts = { success: t('dispute.done'), failureTitle: t('failed') };
  const triage = useAction(api.endpoints.triageDispute, toasts);
  const resolve = useAction(api.endpoints.resolveDispute, { ...toasts, form });

  return (
    <>
      <Button type="primary" onClick={() => dialogs.open('resolve')}>
        {t('dispute.resolve')}
      </Button>
      {status === 'pending' && (
        <Button
          loading={triage.isRunning}
          onClick={() => void triage.run({ id, disputeTriage: { status: 'investigating' } })}
        >
          {t('dispute.investigate')}
        </Button>
      )}
      <ActionDialog
        {...dialogs.control('resolve')}
        title={t('dispute.resolve')}
        text={t('dispute.text')}
        confirm={t('dispute.resolve')}
        onConfirm={form.submit}
        isRunning={resolve.isRunning}
      >
        <Form
          form={form}
          name="resolution"
          layout="vertical"
          onFinish={(disputeResolution) => void resolve.run({ id, disputeResolution })}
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
            <Input.TextArea rows={3} maxLength={2000} />
          </Form.Item>
        </Form>
      </ActionDialog>
    </>
  );
}
