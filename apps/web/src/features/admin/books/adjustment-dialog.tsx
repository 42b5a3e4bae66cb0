import { Form, Input, Radio, Typography } from 'antd';
import { api, type NewAdjustment } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { FrancsField } from '../../../shared/forms/francs-field';
import { AgentSelect } from './agent-select';
import { useTexts } from './texts';

const ACCOUNTS = ['credit', 'earnings', 'cash'] as const;
const DIRECTIONS = ['increase', 'decrease'] as const;
const REQUIRED = [{ required: true }];

export function AdjustmentDialog({ agentId, onClose }: { agentId?: string; onClose: () => void }) {
  const t = useTexts();
  const [form] = Form.useForm<NewAdjustment>();
  const isCash = Form.useWatch('account', form) === 'cash';
  const adjust = useAction(api.endpoints.adjustBalance, {
    form,
    fieldOfCode: { balance_too_low: 'amountCents', self_review: 'agentId' },
    success: t('adjust.done'),
    onSuccess: onClose,
  });
  return (
    <FormDialog<NewAdjustment>
      form={form}
      title={t('adjust.title')}
      submitText={t('adjust.submit')}
      initialValues={{ account: 'credit', agentId }}
      isRunning={adjust.isRunning}
      onFinish={(newAdjustment) => void adjust.run({ newAdjustment })}
      onClose={onClose}
    >
      <Typography.Paragraph type="secondary">{t('adjust.text')}</Typography.Paragraph>
      <Form.Item name="account" label={t('account')} extra={isCash && t('adjust.cashHint')}>
        <Radio.Group
          aria-label={t('account')}
          options={ACCOUNTS.map((value) => ({ value, label: t(`accounts.${value}`) }))}
        />
      </Form.Item>
      {!isCash && (
        <Form.Item name="agentId" label={t('agent')} rules={REQUIRED}>
          <AgentSelect />
        </Form.Item>
      )}
      <Form.Item name="direction" label={t('adjust.direction')} rules={REQUIRED}>
        <Radio.Group
          aria-label={t('adjust.direction')}
          options={DIRECTIONS.map((value) => ({ value, label: t(`adjust.${value}`) }))}
        />
      </Form.Item>
      <FrancsField name="amountCents" label={t('amount')} rules={REQUIRED} />
      <Form.Item
        name="reason"
        label={t('adjust.reason')}
        extra={t('adjust.reasonHint')}
        rules={[{ required: true, whitespace: true }]}
      >
        <Input.TextArea autoSize={{ minRows: 2, maxRows: 6 }} maxLength={500} />
      </Form.Item>
    </FormDialog>
  );
}
