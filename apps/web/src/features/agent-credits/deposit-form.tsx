import { toFrancs } from '@sanaga/domain';
import { Button, Card, Form } from 'antd';
import { api, type AgentBalances, type NewDeposit } from '../../api/api.generated';
import { useAction } from '../../shared/actions/use-action';
import { FrancsField } from '../../shared/forms/francs-field';
import { useFormats } from '../../shared/i18n/use-formats';
import { TransferFields } from '../../shared/payments/transfer-fields';
import { useTexts } from './texts';

type Bounds = Pick<AgentBalances, 'minDepositCents' | 'maxDepositCents'>;

export function DepositForm({ bounds }: { bounds: Bounds }) {
  const t = useTexts();
  const { number } = useFormats();
  const [form] = Form.useForm<NewDeposit>();
  const deposit = useAction(api.endpoints.submitDeposit, {
    form,
    success: [t('form.submitted'), t('form.submittedText')],
    failureTitle: t('form.failed'),
    onSuccess: () => form.resetFields(),
  });
  const { minDepositCents: min, maxDepositCents: max } = bounds;
  const tooSmall = t('form.tooSmall', { amount: number(toFrancs(min)) });
  const tooLarge = t('form.tooLarge', { amount: number(toFrancs(max)) });

  return (
    <Card title={t('form.title')}>
      <Form
        form={form}
        name="deposit"
        layout="vertical"
        requiredMark={false}
        onFinish={(newDeposit) => void deposit.run({ newDeposit })}
      >
        <FrancsField
          name="amountCents"
          label={t('form.amount')}
          rules={[
            { required: true, type: 'number', min, message: tooSmall },
            { type: 'number', max, message: tooLarge },
          ]}
        />
        <TransferFields />
        <Button type="primary" htmlType="submit" block loading={deposit.isRunning}>
          {t('form.submit')}
        </Button>
      </Form>
    </Card>
  );
}
