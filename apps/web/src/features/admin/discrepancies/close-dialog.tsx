import { Form, Radio, Typography } from 'antd';
import { api, type Discrepancy, type DiscrepancyClosing } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { useTexts } from './texts';

const OUTCOMES = ['returned', 'booked', 'nothing_owed'] as const;

interface CloseDialogProps {
  discrepancy: Discrepancy;
  onClose: () => void;
}

export function CloseDialog({ discrepancy: { id, kind }, onClose }: CloseDialogProps) {
  const t = useTexts();
  const [form] = Form.useForm<DiscrepancyClosing>();
  const close = useAction(api.endpoints.closeDiscrepancy, {
    form,
    success: t('closedDone'),
    failureTitle: t('closeFailed'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      form={form}
      title={t(`kinds.${kind}.name`)}
      submitText={t('close')}
      isRunning={close.isRunning}
      onClose={onClose}
      onFinish={(discrepancyClosing) => void close.run({ id, discrepancyClosing })}
    >
      <Typography.Paragraph>{t(`kinds.${kind}.help`)}</Typography.Paragraph>
      <Form.Item
        name="outcome"
        label={t('outcome')}
        extra={t('outcomeHelp')}
        rules={[{ required: true, message: t('outcomeRequired') }]}
      >
        <Radio.Group
          vertical
          aria-label={t('outcome')}
          options={OUTCOMES.map((value) => ({ value, label: t(`outcomes.${value}`) }))}
        />
      </Form.Item>
    </FormDialog>
  );
}
