import { Button, Card, Form } from 'antd';
import { api, type NewDeposit } from '../../api/api.generated';
import { useAction } from '../../shared/actions/use-action';
import { TransferFields } from '../../shared/payments/transfer-fields';
import { DepositAmountField, type Bounds } from './deposit-amount-field';
import { useTexts } from './texts';

export function DepositForm({ bounds }: { bounds: Bounds }) {
  const t = useTexts();
  const [form] = Form.useForm<NewDeposit>();
  const deposit = useAction(api.endpoints.submitDeposit, {
    form,
    success: [t('form.submitted'), t('form.submittedText')],
    failureTitle: t('form.failed'),
    onSuccess: () => form.resetFields(),
  });

  return (
    <Card title={t('form.title')}>
      <Form
        form={form}
        name="deposit"
        layout="vertical"
        requiredMark={false}
        onFinish={(newDeposit) => void deposit.run({ newDeposit })}
      >
        <DepositAmountField bounds={bounds} />
        <TransferFields />
        <Button type="primary" htmlType="submit" block loading={deposit.isRunning}>
          {t('form.submit')}
        </Button>
      </Form>
    </Card>
  );
}
